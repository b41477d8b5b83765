#include "tools/cli/option_values.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <climits>
#include <cmath>
#include <map>

#include "formats/core/names.h"
#include "tools/cli/command_line.h"

namespace worldcook {

RowFormat parseFormat(const std::optional<std::string>& text) {
  const std::map<std::string, RowFormat> formats = {
      {"table", RowFormat::Table}, {"tsv", RowFormat::Tsv}, {"csv", RowFormat::Csv}, {"json", RowFormat::Json}};
  const auto found = formats.find(foldCase(text.value_or("table")));
  if (found == formats.end()) throw UsageError(fmt::format("--format is table, tsv, csv or json, not \"{}\"", *text));
  return found->second;
}

int parseInteger(std::string_view option, std::string_view text) {
  int value = 0;
  if (!absl::SimpleAtoi({text.data(), text.size()}, &value)) {
    throw UsageError(fmt::format("{} needs a whole decimal number of at most {}, not \"{}\"", option, INT_MAX, text));
  }
  return value;
}

double parseNumber(std::string_view option, std::string_view text) {
  double value = 0;
  if (!absl::SimpleAtod({text.data(), text.size()}, &value) || !std::isfinite(value)) {
    throw UsageError(fmt::format("{} needs a finite number, not \"{}\"", option, text));
  }
  return value;
}

Vec3 parsePoint(std::string_view option, const std::string& text) {
  const std::vector<std::string> parts = absl::StrSplit(text, ',');
  if (parts.size() != 2 && parts.size() != 3) throw UsageError(fmt::format("{} is X,Y,Z, not \"{}\"", option, text));
  return {parseNumber(option, parts[0]), parseNumber(option, parts[1]),
          parts.size() == 3 ? parseNumber(option, parts[2]) : 0};
}

std::uint64_t parseSize(std::string_view option, const std::string& text) {
  const std::map<std::string, double> units = {{"", 1},         {"b", 1},       {"kb", 1e3},     {"mb", 1e6},
                                               {"gb", 1e9},     {"tb", 1e12},   {"kib", 0x1p10}, {"mib", 0x1p20},
                                               {"gib", 0x1p30}, {"tib", 0x1p40}};
  const std::size_t unitAt = text.find_last_of("0123456789.") + 1;
  const auto unit = units.find(foldCase(std::string(absl::StripAsciiWhitespace(text.substr(unitAt)))));
  const double bytes =
      unit == units.end() || unitAt == 0 ? -1 : parseNumber(option, text.substr(0, unitAt)) * unit->second;
  if (bytes < 0 || bytes > 0x1p62) {
    throw UsageError(fmt::format("{} is a size such as 500000, 64MiB or 1.5GB, not \"{}\"", option, text));
  }
  return static_cast<std::uint64_t>(bytes);
}

}  // namespace worldcook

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
  if (const std::optional<std::uint64_t> bytes = readSize(text)) return *bytes;
  throw UsageError(fmt::format("{} is {}, not \"{}\"", option, kSizeExamples, text));
}

GrowthLimit parseGrowth(std::string_view option, const std::string& text) {
  if (const std::optional<GrowthLimit> limit = readGrowthLimit(text)) return *limit;
  throw UsageError(fmt::format("{} is {}, not \"{}\"", option, kGrowthExamples, text));
}

bool isMarkdown(const std::optional<std::string>& format) {
  return sameName(format.value_or(""), "markdown");
}

std::size_t parseTop(std::optional<int> top, RowFormat format, int inTable) {
  if (top.value_or(0) < 0) throw UsageError("--top cannot be negative");
  return static_cast<std::size_t>(top.value_or(format == RowFormat::Table ? inTable : INT_MAX));
}

double parseSpeed(std::string_view option, const std::string& text) {
  const double speed = readQuantity(text, {{"", 1}, {"cm/s", 1}, {"m/s", 100}, {"km/h", 1e5 / 3600}}).value_or(0);
  if (speed > 0 && speed < 1e12) return speed;
  throw UsageError(
      fmt::format("{} is a speed such as 3000 (centimetres a second), 30m/s or 100km/h, not \"{}\"", option, text));
}

}  // namespace worldcook

#include "formats/level/budget_limits.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>

#include <map>

#include "formats/core/names.h"

namespace worldcook {

std::optional<double> readQuantity(const std::string& text, const std::map<std::string, double>& units) {
  const std::size_t unitAt = text.find_last_of("0123456789.") + 1;
  const auto unit = units.find(foldCase(std::string(absl::StripAsciiWhitespace(text.substr(unitAt)))));
  double count = 0;
  if (unit == units.end() || !absl::SimpleAtod(text.substr(0, unitAt), &count)) return std::nullopt;
  return count * unit->second;
}

std::optional<std::uint64_t> readSize(const std::string& text) {
  const std::map<std::string, double> units = {{"", 1},         {"b", 1},       {"kb", 1e3},     {"mb", 1e6},
                                               {"gb", 1e9},     {"tb", 1e12},   {"kib", 0x1p10}, {"mib", 0x1p20},
                                               {"gib", 0x1p30}, {"tib", 0x1p40}};
  const double bytes = readQuantity(text, units).value_or(-1);
  return bytes >= 0 && bytes <= 0x1p62 ? std::optional(static_cast<std::uint64_t>(bytes)) : std::nullopt;
}

std::optional<GrowthLimit> readGrowthLimit(const std::string& text) {
  if (double percent = 0; text.ends_with('%')) {
    const bool isShare = absl::SimpleAtod(text.substr(0, text.size() - 1), &percent) && percent >= 0 && percent <= 1e6;
    return isShare ? std::optional(GrowthLimit{percent}) : std::nullopt;
  }
  const std::optional<std::uint64_t> bytes = readSize(text);
  double bare = 0;
  if (!bytes || (absl::SimpleAtod(text, &bare) && bare != 0)) return std::nullopt;
  return GrowthLimit{0, *bytes};
}

}  // namespace worldcook

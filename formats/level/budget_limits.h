// The limits that options and settings files put on a world, and how people write them.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "formats/core/archive.h"

namespace worldcook {

struct BudgetLimits {
  std::optional<std::uint64_t> resident, cell, persistent;
};

/// How much more than its base a world may weigh.
struct GrowthLimit {
  double percent = 0;
  std::uint64_t bytes = 0;
};
constexpr GrowthLimit kDefaultGrowth = {2};

WORLDCOOK_FIELDS(BudgetLimits, resident, cell, persistent);
WORLDCOOK_FIELDS(GrowthLimit, percent, bytes);

constexpr std::string_view kSizeExamples = "a size such as 500000, 64MiB or 1.5GB";
constexpr std::string_view kGrowthExamples = "a share such as 2%, or a size such as 10MiB";

std::optional<std::uint64_t> readSize(const std::string& text);
/// A bare number but 0 is refused, since it could be either.
std::optional<GrowthLimit> readGrowthLimit(const std::string& text);

/// A number times the value of the unit after it. The units are in lower case.
std::optional<double> readQuantity(const std::string& text, const std::map<std::string, double>& units);

}  // namespace worldcook

// `worldcook size`: what weighs most, and through which chain.
#pragma once

#include <map>
#include <ostream>

#include "base/text/row_printer.h"
#include "tools/weights/blame.h"

namespace worldcook {

/// One line of a report, in any format.
struct SizeRow {
  std::string_view type;  ///< `total`, `class`, `asset`, `actor`, `unweighed`, `engine`, `external` or `loader`.
  std::string name, className;
  std::optional<std::uint64_t> count;
  std::optional<Weight> weight, freed;
  std::string detail, chain;
};

struct SizeReport {
  std::string_view meaning;  ///< Of its weights.
  std::vector<SizeRow> rows;
  std::map<std::string_view, std::size_t> omitted;  ///< By type.
};

/// `top` limits each list. `layers` describes those that were counted.
SizeReport reportOnScope(WorldWeights& weights, Scope scope, const std::string& title, const std::string& layers,
                         std::size_t top);
/// All that an asset loads, and who loads it.
SizeReport reportOnAsset(WorldWeights& weights, Node asset, std::size_t top);

void printSizeReport(const SizeReport& report, RowFormat format, std::ostream& out);

}  // namespace worldcook

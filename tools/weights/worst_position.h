// Where one default streaming source keeps the most bytes in memory.
#pragma once

#include "tools/weights/cell_costs.h"
#include "worldcook/layer_states.h"

namespace worldcook {

struct WorstPosition {
  Vec3 position;
  std::uint64_t bytes = 0;   ///< The cost of what is resident at `position`.
  std::uint64_t atMost = 0;  ///< No position costs more. It is `bytes` unless the search ran out of effort.
};

struct SearchLimits {
  /// Whatever the effort, the result is on one side of this: `bytes` is above it, or `atMost` is not.
  std::uint64_t budget = UINT64_MAX;
  /// In tests of a cell; this is about a second's work. Past it the search leaves out ever more regions that could be
  /// only a little worse, and `atMost` accounts for them.
  std::uint64_t effort = 20'000'000;
};

/// Searches every position in whole centimetres, heights included, by branch and bound.
WorstPosition findWorstPosition(const CellIndex& index, const CellCosts& costs, const LayerStates& layers,
                                SearchLimits limits = {});

}  // namespace worldcook

// Where one default streaming source keeps the most bytes in memory.
#pragma once

#include "cooker/inspect/cell_costs.h"
#include "worldcook/layer_states.h"

namespace worldcook {

struct WorstPosition {
  Vec3 position;
  std::uint64_t bytes = 0;   ///< The cost of what is resident at `position`.
  std::uint64_t atMost = 0;  ///< No position costs more. It is `bytes` unless the search ran out of effort.
};

/// About a second's work, in tests of a cell.
constexpr std::uint64_t kDefaultEffort = 20'000'000;

/// Searches every position in whole centimetres, heights included, by branch and bound. Past `effort` it leaves out
/// ever more regions that could be only a little worse, and `atMost` accounts for them.
WorstPosition findWorstPosition(const CellIndex& index, const CellCosts& costs, const LayerStates& layers,
                                std::uint64_t effort = kDefaultEffort);

}  // namespace worldcook

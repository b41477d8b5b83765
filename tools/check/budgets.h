// The three figures that a world can be held to.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/size/cell_costs.h"
#include "worldcook/layer_states.h"

namespace worldcook {

struct BudgetLimits {
  std::optional<std::uint64_t> resident, cell, persistent;
};

struct Budget {
  std::string_view code;  ///< The option that limits it, without its hyphens.
  std::string subject;    ///< A position or a cell.
  std::string detail;
  std::uint64_t bytes = 0;
  std::optional<std::uint64_t> limit;
  bool over = false;
};

/// The worst position, what is always loaded, and the largest cell with every other one that is over its limit.
std::vector<Budget> measureBudgets(const CellIndex& index, const CellCosts& costs, const LayerStates& layers,
                                   const BudgetLimits& limits);

}  // namespace worldcook

#include "tools/check/budgets.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text/units.h"
#include "tools/size/worst_position.h"
#include "worldcook/cell_lookup.h"

namespace worldcook {
namespace {

using Limit = std::optional<std::uint64_t>;

std::string contentOf(const CellIndex& index, std::span<const std::uint32_t> cells, std::uint64_t bytes) {
  std::uint64_t actors = 0, data = 0;
  for (const std::uint32_t cell : cells) {
    actors += index.cells[cell].actorCount;
    data += index.rawBytesOf(index.cells[cell].blocks);
  }
  return fmt::format("{}{}, {} of cell data and {} of assets", counted(actors, "actor"),
                     cells.size() > 1 ? " in " + counted(cells.size(), "cell") : "", formatBytes(data),
                     formatBytes(bytes - data));
}

Budget residentBudget(const CellIndex& index, const CellCosts& costs, const LayerStates& layers, Limit limit) {
  const WorstPosition worst = findWorstPosition(index, costs, layers, {limit.value_or(UINT64_MAX)});
  std::vector<std::uint32_t> cells;
  for (const WantedCell& wanted : CellLookup(index).wantedAt(worst.position, layers)) cells.push_back(wanted.cell);
  std::string detail = contentOf(index, cells, worst.bytes);
  std::vector<std::string_view> on;
  for (std::uint32_t i = 0; i < index.layers.size(); ++i) {
    if (index.layers[i].runtime && layers.effective(i) != StreamingState::Unloaded) on.push_back(index.layers[i].name);
  }
  if (!on.empty()) detail += fmt::format(", with {} on", fmt::join(on, ", "));
  if (worst.atMost > worst.bytes) {
    detail += fmt::format("; many positions are nearly as bad, and none needs over {}", formatBytes(worst.atMost));
  }
  return {"max-resident", formatPoint(worst.position), detail, worst.bytes, limit, limit && worst.bytes > *limit};
}

}  // namespace

std::vector<Budget> measureBudgets(const CellIndex& index, const CellCosts& costs, const LayerStates& layers,
                                   const BudgetLimits& limits) {
  std::vector<Budget> budgets = {residentBudget(index, costs, layers, limits.resident)};
  const auto add = [&](std::string_view code, const std::string& subject, std::span<const std::uint32_t> cells,
                       std::uint64_t bytes, Limit limit) {
    budgets.push_back({code, subject, contentOf(index, cells, bytes), bytes, limit, limit && bytes > *limit});
  };

  std::vector<std::uint32_t> persistent;
  std::vector<std::pair<std::uint64_t, std::uint32_t>> streamed;
  for (std::uint32_t i = 0; i < index.cells.size(); ++i) {
    if (index.cells[i].alwaysLoaded) persistent.push_back(i);
    if (!index.cells[i].alwaysLoaded) streamed.emplace_back(costs.ofCell(i), i);
  }
  CostTally tally(costs);
  tally.add(persistent);
  add("max-persistent", "Persistent", persistent, tally.bytes(), limits.persistent);

  std::ranges::sort(streamed, std::greater());
  for (const auto& [bytes, cell] : streamed) {
    if (cell != streamed[0].second && bytes <= limits.cell.value_or(UINT64_MAX)) break;
    add("max-cell", index.cells[cell].name, {&cell, 1}, bytes, limits.cell);
  }
  return budgets;
}

}  // namespace worldcook

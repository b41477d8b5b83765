#include "tools/check/budgets.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text/units.h"
#include "tools/catalog/layer_choice.h"
#include "tools/weights/worst_position.h"

namespace worldcook {
namespace {

using Limit = std::optional<std::uint64_t>;

// `extent` is all that the budget applies to, if that is more than the scope.
Budget makeBudget(WorldWeights& weights, Budget budget, Limit limit, std::optional<Scope> extent = std::nullopt) {
  const Blame blame(weights, budget.scope);
  budget.detail = blame.describeContent();
  budget.weight = blame.total();
  budget.limit = limit;
  budget.verdict = limit && budget.weight.bytes > *limit ? Verdict::Over : Verdict::Within;
  budget.blame = [&weights, scope = budget.scope] { return Blame(weights, scope).describeHeaviest(kBlamedPerBudget); };
  std::vector<Node> unweighed = blame.unweighedAssets();
  if (extent && std::ranges::any_of(weights.graph().assets, isUnweighed, &AssetRow::status)) {
    const std::size_t here = std::exchange(unweighed, Blame(weights, std::move(*extent)).unweighedAssets()).size();
    if (unweighed.size() > here)
      budget.detail += fmt::format("; elsewhere {} could not be weighed", counted(unweighed.size() - here, "asset"));
  }
  for (const Node asset : unweighed) budget.unweighed.push_back(weights.graph().assets[asset].path);
  return budget;
}

void addResidentBudget(WorldWeights& weights, std::span<const LayerStates> layers, Limit limit, WorldBudgets& budgets) {
  const CellIndex& index = weights.catalog().index();
  WorstPosition worst;
  std::uint64_t atMost = 0;
  Scope extent;
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const WorstPosition found = findWorstPosition(index, weights.cellCosts(), layers[i], {limit.value_or(UINT64_MAX)});
    if (i == 0 || found.bytes > worst.bytes) worst = found, budgets.worstLayers = i;
    atMost = std::max(atMost, found.atMost);
    std::ranges::copy(worldScope(index, layers[i]).cells, std::back_inserter(extent.cells));
  }
  budgets.worstPosition = worst.position;
  const LayerStates& chosen = layers[budgets.worstLayers];
  const std::string place = formatPoint(worst.position);
  budgets.layers = describeLayers(index, chosen);
  Budget& budget = budgets.all.emplace_back(makeBudget(weights,
                                                       {.code = "max-resident",
                                                        .subject = place,
                                                        .title = "Worst position " + place,
                                                        .scope = scopeAt(index, chosen, worst.position)},
                                                       limit, extent));
  if (!budgets.layers.empty()) budget.detail += "; " + budgets.layers;
  if (layers.size() > 1) budget.detail += fmt::format(", which is the worst of {} sets", layers.size());
  if (atMost > worst.bytes)
    budget.detail += fmt::format("; many positions are nearly as bad, and none needs over {}", formatBytes(atMost));
}

void addCellBudgets(WorldWeights& weights, Limit limit, WorldBudgets& budgets) {
  const CellIndex& index = weights.catalog().index();
  const std::vector<Weight> ofCells = weighEachCell(weights.cellCosts());
  Scope streamed{.withMap = false};
  for (std::uint32_t i = 0; i < index.cells.size(); ++i) {
    if (!index.cells[i].alwaysLoaded) streamed.cells.push_back(i);
  }
  std::ranges::sort(streamed.cells, std::greater(),
                    [&](std::uint32_t cell) { return std::pair(ofCells[cell].bytes, cell); });
  for (const std::uint32_t cell : streamed.cells) {
    const bool isLargest = cell == streamed.cells[0];
    if (!isLargest && ofCells[cell].bytes <= limit.value_or(UINT64_MAX)) break;
    const std::string& name = index.cells[cell].name;
    budgets.all.push_back(makeBudget(
        weights, {.code = "max-cell", .subject = name, .title = "Cell " + name, .scope = cellScope(index, cell)}, limit,
        isLargest ? std::optional(streamed) : std::nullopt));
  }
}

}  // namespace

WorldBudgets measureBudgets(WorldWeights& weights, std::span<const LayerStates> layers, const BudgetLimits& limits) {
  WorldBudgets budgets;
  addResidentBudget(weights, layers, limits.resident, budgets);
  budgets.all.push_back(makeBudget(weights,
                                   {.code = "max-persistent",
                                    .subject = "Persistent",
                                    .title = "Always loaded",
                                    .scope = alwaysLoadedScope(weights.catalog().index())},
                                   limits.persistent));
  addCellBudgets(weights, limits.cell, budgets);
  return budgets;
}

}  // namespace worldcook

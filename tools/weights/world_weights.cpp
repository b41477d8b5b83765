#include "tools/weights/world_weights.h"

#include <fmt/format.h>

#include <numeric>

#include "base/text/units.h"
#include "tools/weights/merged_graph.h"

namespace worldcook {

const WorldGraph& WorldWeights::graph() {
  return graph_ ? *graph_ : graph_.emplace(readWorldGraph(catalog_));
}

const LoadGraph& WorldWeights::cells() {
  if (cells_) return *cells_;
  LoadGraph cells;
  std::vector<std::size_t> lastCellOf(graph().weights.size(), SIZE_MAX);
  Statement actors = catalog_.sql().prepare("SELECT kind FROM actor_rows ORDER BY id");
  for (Statement rows = catalog_.sql().prepare("SELECT cooked_bytes, streamed_bytes FROM cell_rows ORDER BY id");
       rows.step();) {
    const std::size_t cell = cells.weights.size();
    if (cell == catalog_.index().cells.size()) throwDamagedRows();
    cells.weights.push_back({static_cast<std::uint64_t>(rows.integer(0)), static_cast<std::uint64_t>(rows.integer(1))});
    for (std::uint32_t left = catalog_.index().cells[cell].actorCount; left > 0; --left) {
      if (!actors.step()) throwDamagedRows();
      const Node kind = graph().nodeOfKind(actors.integer(0));
      if (std::exchange(lastCellOf[kind], cell) != cell) cells.needs.items.push_back(kind);
    }
    cells.needs.endList();
  }
  if (cells.weights.size() != catalog_.index().cells.size()) throwDamagedRows();
  return cells_.emplace(std::move(cells));
}

const CellCosts& WorldWeights::cellCosts() {
  return cellCosts_ ? *cellCosts_ : cellCosts_.emplace(makeCellCosts(graph(), graph().mapNode(), cells()));
}

Weight WorldWeights::weighActors(std::span<const RowId> actors) {
  const Node firstKind = static_cast<Node>(graph().assets.size());
  if (!kindTally_) {
    std::vector<Node> kinds(graph().firstWholeLevel - firstKind);
    std::iota(kinds.begin(), kinds.end(), firstKind);
    kindTally_.emplace(byKinds_.emplace(mergeForRoots(graph(), kinds)));
  }
  Weight own;
  std::vector<Node> kinds;
  for (const RowId id : actors) {
    own += catalog_.actor(id).weight;
    kinds.push_back(graph().nodeOfKind(catalog_.actor(id).kind) - firstKind);
  }
  // The last call's kinds leave only now, since the next actor mostly loads the same.
  kindTally_->add(kinds);
  kindTally_->remove(std::exchange(talliedKinds_, kinds));
  return own + kindTally_->weight();
}

std::string_view describeWeights(Catalog& catalog) {
  if (!hasAssetGraph(catalog.database())) return kDirectWeights;
  const bool isUnreal = catalog.sql().prepare("SELECT 1 FROM world WHERE key = 'map' AND value LIKE '%.umap'").step();
  return isUnreal ? "Weights are estimated cooked bytes: the actors, and each asset that they load, once."
                  : "Weights are cooked bytes: the actors, and each asset that they load, once.";
}

}  // namespace worldcook

// The one meaning of "resident": the cooked bytes of the loaded actors, and of every asset that they load, each once.
#pragma once

#include <array>

#include "tools/weights/load_graph.h"

namespace worldcook {

/// What any set of cells weighs, in a form that is quick to add up.
struct CellCosts {
  LoadGraph graph;                    ///< Its first nodes are the cells, and then the map.
  std::vector<Weight> withoutAssets;  ///< For each cell.

  Node mapNode() const { return static_cast<Node>(withoutAssets.size()); }
};

/// `cells` has each cell's own weight, and the nodes of `graph` that it needs.
CellCosts makeCellCosts(const LoadGraph& graph, Node mapNode, const LoadGraph& cells);

/// What is resident with a changing set of cells. What the map itself loads always is.
struct ResidentTally : Tally {
  explicit ResidentTally(const CellCosts& costs) : Tally(costs.graph) { add(std::array{costs.mapNode()}); }

  std::uint64_t bytes() const { return weight().bytes; }
};

/// Each cell with its assets, as if nothing else were loaded.
std::vector<Weight> weighEachCell(const CellCosts& costs);

}  // namespace worldcook

#include "tools/weights/cell_costs.h"

#include "tools/weights/merged_graph.h"

namespace worldcook {

CellCosts makeCellCosts(const LoadGraph& graph, Node mapNode, const LoadGraph& cells) {
  LoadGraph whole = graph;
  std::vector<Node> roots;
  for (Node cell = 0; cell <= cells.weights.size(); ++cell) {
    const bool isMap = cell == cells.weights.size();
    const std::span<const Node> needs = isMap ? std::span(&mapNode, 1) : cells.needs[cell];
    roots.push_back(static_cast<Node>(whole.weights.size()));
    whole.weights.push_back(isMap ? Weight{} : cells.weights[cell]);
    whole.needs.items.insert(whole.needs.items.end(), needs.begin(), needs.end());
    whole.needs.endList();
  }
  return {mergeForRoots(whole, roots), cells.weights};
}

std::vector<Weight> weighEachCell(const CellCosts& costs) {
  std::vector<Weight> weights;
  Tally tally(costs.graph);
  for (Node cell = 0; cell < costs.mapNode(); ++cell) {
    // In this order, what neighbours share is not walked again.
    tally.add(std::array{cell});
    if (cell > 0) tally.remove(std::array{cell - 1});
    weights.push_back(tally.weight());
  }
  return weights;
}

}  // namespace worldcook

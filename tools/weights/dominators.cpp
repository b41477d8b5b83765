#include "tools/weights/dominators.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace worldcook {
namespace {

// Nodes numbered as a depth-first search from node 0 meets them.
struct SearchTree {
  std::vector<Node> nodes, parents;  // By number.
  std::vector<Node> numbers;         // By node.

  explicit SearchTree(const LoadGraph& graph) : numbers(graph.weights.size(), kNoNode) {
    for (std::vector<std::pair<Node, Node>> open = {{0, 0}}; !open.empty();) {
      const auto [node, parent] = open.back();
      open.pop_back();
      if (numbers[node] != kNoNode) continue;
      numbers[node] = static_cast<Node>(nodes.size());
      nodes.push_back(node), parents.push_back(parent);
      for (const Node needed : graph.needs[node]) open.emplace_back(needed, numbers[node]);
    }
  }
};

// Lengauer and Tarjan's algorithm, with path compression. All values are the tree's numbers.
std::vector<Node> findImmediateDominators(const LoadGraph& graph, const SearchTree& tree) {
  const auto count = static_cast<Node>(tree.nodes.size());
  const LoadGraph loaders = reversed(graph);
  std::vector<Node> semi(count), dominators(count), ancestors(count, kNoNode), firstWaiting(count, kNoNode),
      nextWaiting(count), path;
  std::iota(semi.begin(), semi.end(), 0);
  std::vector<Node> best = semi;
  const auto lowestAbove = [&](Node start) {
    for (Node at = start; ancestors[at] != kNoNode && ancestors[ancestors[at]] != kNoNode; at = ancestors[at])
      path.push_back(at);
    for (; !path.empty(); path.pop_back()) {
      const Node at = path.back(), above = ancestors[at];
      if (semi[best[above]] < semi[best[at]]) best[at] = best[above];
      ancestors[at] = ancestors[above];
    }
    return best[start];
  };
  for (Node at = count; at-- > 1;) {
    for (const Node loader : loaders.needs[tree.nodes[at]])
      semi[at] = std::min(semi[at], semi[lowestAbove(tree.numbers[loader])]);
    nextWaiting[at] = std::exchange(firstWaiting[semi[at]], at);
    const Node parent = ancestors[at] = tree.parents[at];
    for (Node waiting = std::exchange(firstWaiting[parent], kNoNode); waiting != kNoNode;
         waiting = nextWaiting[waiting]) {
      const Node lowest = lowestAbove(waiting);
      dominators[waiting] = semi[lowest] < semi[waiting] ? lowest : parent;
    }
  }
  for (Node at = 1; at < count; ++at) {
    if (dominators[at] != semi[at]) dominators[at] = dominators[dominators[at]];
  }
  return dominators;
}

}  // namespace

std::vector<Weight> freedByRemoving(const LoadGraph& graph) {
  const SearchTree tree(graph);
  const std::vector<Node> dominators = findImmediateDominators(graph, tree);
  std::vector<Weight> freed = graph.weights;
  for (std::size_t at = dominators.size(); at-- > 1;) freed[tree.nodes[dominators[at]]] += freed[tree.nodes[at]];
  return freed;
}

}  // namespace worldcook

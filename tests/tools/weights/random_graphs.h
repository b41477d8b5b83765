#pragma once

#include "tests/support/dice.h"
#include "tools/weights/load_graph.h"

namespace worldcook::testing {

/// With cycles, loops, repeated edges, and nodes that many share.
inline LoadGraph randomLoadGraph(std::uint64_t seed, Node count) {
  Dice dice(seed);
  LoadGraph graph;
  const std::uint32_t mostEdges = 2 + dice.below(3);
  for (Node node = 0; node < count; ++node) {
    const std::uint64_t bytes = 1 + dice.below(300);
    graph.weights.push_back({bytes, dice.below(bytes)});
    for (std::uint32_t left = dice.below(mostEdges + 1); left > 0; --left)
      graph.needs.items.push_back(dice.oneIn(4) ? dice.below(count) : node + dice.below(count - node));
    graph.needs.endList();
  }
  return graph;
}

/// What the roots load if nothing may load `removed`.
inline Weight weighByBruteForce(const LoadGraph& graph, std::vector<Node> open, Node removed = kNoNode) {
  std::vector<char> seen(graph.weights.size());
  Weight weight;
  while (!open.empty()) {
    const Node node = open.back();
    open.pop_back();
    if (node == removed || std::exchange(seen[node], 1) != 0) continue;
    weight += graph.weights[node];
    open.insert(open.end(), graph.needs[node].begin(), graph.needs[node].end());
  }
  return weight;
}

}  // namespace worldcook::testing

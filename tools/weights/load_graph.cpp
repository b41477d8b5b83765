#include "tools/weights/load_graph.h"

#include <absl/container/flat_hash_map.h>

namespace worldcook {

Reach reachFrom(const LoadGraph& graph, std::span<const Node> roots) {
  Reach reach{.originals = {kNoNode}, .parents = {kNoNode}};
  absl::flat_hash_map<Node, Node> numbers;
  for (Node node = 0; node < reach.originals.size(); ++node) {
    const Node original = reach.originals[node];
    reach.graph.weights.push_back(node == 0 ? Weight{} : graph.weights[original]);
    for (const Node needed : node == 0 ? roots : graph.needs[original]) {
      const auto [entry, isNew] = numbers.try_emplace(needed, reach.originals.size());
      if (isNew) reach.originals.push_back(needed), reach.parents.push_back(node);
      reach.graph.needs.items.push_back(entry->second);
    }
    reach.graph.needs.endList();
  }
  return reach;
}

LoadGraph reversed(const LoadGraph& graph) {
  std::vector<std::pair<Node, Node>> edges;
  edges.reserve(graph.needs.items.size());
  for (Node node = 0; node < graph.weights.size(); ++node) {
    for (const Node needed : graph.needs[node]) edges.emplace_back(needed, node);
  }
  return {graph.weights, listsOf(graph.weights.size(), edges)};
}

template <int kChange>
void Tally::spread(std::span<const Node> roots) {
  for (std::span<const Node> nodes = roots;;) {
    for (const Node node : nodes) {
      if (kChange > 0 ? uses_[node]++ == 0 : --uses_[node] == 0) changed_.push_back(node);
    }
    if (changed_.empty()) return;
    const Node node = changed_.back();
    changed_.pop_back();
    kChange > 0 ? weight_ += graph_.weights[node] : weight_ -= graph_.weights[node];
    nodes = graph_.needs[node];
    steps_ += nodes.size();
  }
}

void Tally::add(std::span<const Node> roots) {
  spread<1>(roots);
}

void Tally::remove(std::span<const Node> roots) {
  spread<-1>(roots);
}

}  // namespace worldcook

#include "tools/weights/merged_graph.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace worldcook {
namespace {

struct Components {
  Lists members;  // Each comes after all that it needs.
  std::vector<Node> ofNode;
};

// Tarjan's strongly connected components, of what the roots reach.
Components findCycles(const LoadGraph& graph, std::span<const Node> roots) {
  struct Visit {
    Node node;
    std::uint32_t position, nextEdge;  // The position is in `open`.
  };
  Components found{.ofNode = std::vector<Node>(graph.weights.size(), kNoNode)};
  std::vector<std::uint32_t> lowest(graph.weights.size(), kNoNode);
  std::vector<Node> open;
  std::vector<Visit> path;
  const auto enter = [&](Node node) {
    lowest[node] = static_cast<std::uint32_t>(open.size());
    path.push_back({node, lowest[node], 0});
    open.push_back(node);
  };
  for (const Node root : roots) {
    for (enter(root); !path.empty();) {
      Visit& visit = path.back();
      if (const std::span<const Node> needs = graph.needs[visit.node]; visit.nextEdge < needs.size()) {
        const Node next = needs[visit.nextEdge];
        if (lowest[next] == kNoNode) {
          enter(next);
          continue;
        }
        if (found.ofNode[next] == kNoNode) lowest[visit.node] = std::min(lowest[visit.node], lowest[next]);
        ++visit.nextEdge;
        continue;
      }
      if (lowest[visit.node] == visit.position) {
        for (; open.size() > visit.position; open.pop_back()) {
          found.ofNode[open.back()] = static_cast<Node>(found.members.size());
          found.members.items.push_back(open.back());
        }
        found.members.endList();
      }
      path.pop_back();
    }
  }
  return found;
}

}  // namespace

// What has one loader becomes part of it, and what has the same several loaders becomes one node.
LoadGraph mergeForRoots(const LoadGraph& graph, std::span<const Node> roots) {
  const Components components = findCycles(graph, roots);
  std::vector<std::vector<Node>> loadersOf(components.members.size());
  for (Node i = 0; i < roots.size(); ++i) loadersOf[components.ofNode[roots[i]]] = {i};

  LoadGraph loaders{std::vector<Weight>(roots.size())};  // The result, with its edges turned round.
  loaders.needs.starts.resize(roots.size() + 1);
  absl::flat_hash_map<std::vector<Node>, Node> byLoaders;
  for (auto component = static_cast<Node>(loadersOf.size()); component-- > 0;) {
    std::vector<Node> own = std::move(loadersOf[component]);
    std::ranges::sort(own);
    own.erase(std::unique(own.begin(), own.end()), own.end());
    const Node merged = own.size() == 1 ? own[0] : byLoaders.try_emplace(own, loaders.weights.size()).first->second;
    if (merged == loaders.weights.size()) {
      loaders.weights.emplace_back();
      loaders.needs.items.insert(loaders.needs.items.end(), own.begin(), own.end());
      loaders.needs.endList();
    }
    for (const Node member : components.members[component]) {
      loaders.weights[merged] += graph.weights[member];
      for (const Node needed : graph.needs[member]) {
        if (components.ofNode[needed] != component) loadersOf[components.ofNode[needed]].push_back(merged);
      }
    }
  }
  return reversed(loaders);
}

}  // namespace worldcook

// What loads what. Nothing here recurses, so a chain may have any length.
#pragma once

#include <span>
#include <vector>

#include "formats/core/lists.h"
#include "formats/database/asset_types.h"

namespace worldcook {

using Node = std::uint32_t;
constexpr Node kNoNode = ~0U;

/// It may have cycles.
struct LoadGraph {
  std::vector<Weight> weights;  ///< Each node's own.
  Lists needs;
};

/// All that some roots load, as a graph of its own. Its node 0 weighs nothing and needs the roots, and the nearer nodes
/// come first.
struct Reach {
  LoadGraph graph;
  std::vector<Node> originals;  ///< Each node's number in the whole graph.
  std::vector<Node> parents;    ///< The step before each on a shortest way from the roots.
};

/// It takes time in proportion to what it finds.
Reach reachFrom(const LoadGraph& graph, std::span<const Node> roots);
/// With each edge turned round.
LoadGraph reversed(const LoadGraph& graph);

/// The weight of what a changing set of roots loads, each node once. A root that is added many times counts until it is
/// removed as often. The graph must have no cycle.
class Tally {
 public:
  explicit Tally(const LoadGraph& graph) : graph_(graph), uses_(graph.weights.size()) {}

  void add(std::span<const Node> roots);
  void remove(std::span<const Node> roots);
  const Weight& weight() const { return weight_; }
  /// How many edges it has followed.
  std::uint64_t steps() const { return steps_; }

 private:
  /// Counts a use more or less of each root, and passes that on wherever it is the first or the last.
  template <int kChange>
  void spread(std::span<const Node> roots);

  const LoadGraph& graph_;
  std::vector<std::uint32_t> uses_;
  std::vector<Node> changed_;
  Weight weight_;
  std::uint64_t steps_ = 0;
};

}  // namespace worldcook

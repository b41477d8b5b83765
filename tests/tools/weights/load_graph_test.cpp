#include <gtest/gtest.h>

#include "tests/tools/weights/random_graphs.h"
#include "tools/weights/cell_costs.h"
#include "tools/weights/dominators.h"

namespace worldcook::testing {
namespace {

TEST(FreedByRemoving, EqualsBruteForce) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    const LoadGraph graph = randomLoadGraph(seed, 2 + dice.below(40));
    std::vector<Node> roots(1 + dice.below(4));
    for (Node& root : roots) root = dice.below(graph.weights.size());
    const Reach reach = reachFrom(graph, roots);
    const std::vector<Weight> freed = freedByRemoving(reach.graph);
    ASSERT_EQ(freed[0], weighByBruteForce(graph, roots)) << "seed " << seed;
    for (Node i = 1; i < freed.size(); ++i)
      ASSERT_EQ(freed[i] + weighByBruteForce(graph, roots, reach.originals[i]), freed[0]) << "seed " << seed;
  }
}

TEST(Reach, GivesShortestChains) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const LoadGraph graph = randomLoadGraph(seed, 30);
    std::vector<std::size_t> steps(30, 99);
    steps[0] = 1;
    for (Node round = 0; round < 30 * 30; ++round) {
      for (const Node needed : graph.needs[round % 30]) steps[needed] = std::min(steps[needed], steps[round % 30] + 1);
    }
    const Reach reach = reachFrom(graph, std::array{Node{0}});
    for (Node i = 1; i < reach.originals.size(); ++i) {
      std::size_t length = 0;
      for (Node at = i; at != 0; at = reach.parents[at]) ++length;
      ASSERT_EQ(length, steps[reach.originals[i]]) << "seed " << seed;
    }
  }
}

TEST(ResidentTally, EqualsBruteForceAsCellsComeAndGo) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    const LoadGraph assets = randomLoadGraph(seed, 50), cells = randomLoadGraph(seed + 1000, 12);
    const CellCosts costs = makeCellCosts(assets, 49, cells);
    ResidentTally tally(costs);
    std::vector<bool> loaded(12);
    for (int step = 0; step < 40; ++step) {
      const Node cell = dice.below(12);
      loaded[cell] ? tally.remove({&cell, 1}) : tally.add({&cell, 1});
      loaded[cell].flip();
      Weight own;
      std::vector<Node> roots = {49};
      for (Node i = 0; i < 12; ++i) {
        if (loaded[i]) own += cells.weights[i], roots.insert(roots.end(), cells.needs[i].begin(), cells.needs[i].end());
      }
      ASSERT_EQ(tally.weight(), own + weighByBruteForce(assets, roots)) << "seed " << seed;
    }
  }
}

TEST(LoadGraph, ALongChainOverflowsNoStack) {
  constexpr Node kLength = 300'000;
  LoadGraph chain{std::vector<Weight>(kLength, Weight{1})};
  // Each needs the next, and one halfway back, which makes deep cycles too.
  for (Node node = 0; node < kLength; ++node) {
    chain.needs.items.insert(chain.needs.items.end(), {std::min(node + 1, kLength - 1), node / 2});
    chain.needs.endList();
  }
  const Reach reach = reachFrom(chain, std::array{Node{0}});
  EXPECT_EQ(freedByRemoving(reach.graph)[11].bytes, kLength - 10);
  const CellCosts costs = makeCellCosts(chain, 0, {});
  EXPECT_EQ(ResidentTally(costs).bytes(), kLength);
}

}  // namespace
}  // namespace worldcook::testing

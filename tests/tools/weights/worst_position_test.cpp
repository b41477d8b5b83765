#include "tools/weights/worst_position.h"

#include <gtest/gtest.h>

#include "tests/tools/weights/tiny_world.h"

namespace worldcook::testing {
namespace {

TEST(WorstPosition, EqualsBruteForce) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    const TinyWorld world(seed);
    const CellLookup lookup(world.index);
    const LayerStates layers(world.index);
    std::uint64_t worst = 0;
    const int height = world.isFlat() ? 0 : 5;
    for (int z = -height; z <= height; ++z) {
      for (int y = -18; y <= 18; ++y) {
        for (int x = -18; x <= 18; ++x)
          worst = std::max(worst, world.residentAt(lookup, layers, {1.0 * x, 1.0 * y, 1.0 * z}));
      }
    }
    const WorstPosition found = findWorstPosition(world.index, world.costs, layers);
    EXPECT_EQ(found.bytes, worst) << "seed " << seed;
    EXPECT_EQ(found.atMost, worst) << "seed " << seed;
    EXPECT_EQ(world.residentAt(lookup, layers, found.position), worst) << "seed " << seed;

    const WorstPosition hurried = findWorstPosition(world.index, world.costs, layers, {.effort = 5});
    EXPECT_GE(hurried.atMost, worst) << "seed " << seed;
    EXPECT_EQ(world.residentAt(lookup, layers, hurried.position), hurried.bytes) << "seed " << seed;
    EXPECT_EQ(findWorstPosition(world.index, world.costs, layers, {worst - 1, 5}).bytes, worst) << "seed " << seed;
    EXPECT_EQ(findWorstPosition(world.index, world.costs, layers, {worst, 5}).atMost, worst) << "seed " << seed;
  }
}

TEST(WorstPosition, FindsAPeakOneCentimetreWide) {
  CellIndex index{.grids = {{.loadingRange = 25600}}, .layerSets = {{}}};
  for (const double x : {1e6, 1e6 + 51198, -3e6}) {
    index.cells.push_back({.grid = 0, .spatial = true, .bounds = Box::around({x, 777, 0}, {})});
  }
  const WorstPosition found = findWorstPosition(
      index, makeCellCosts({{{}}, {{0, 0}}}, 0, {{{60}, {50}, {100}}, {{0, 0, 0, 0}}}), LayerStates(index));
  EXPECT_EQ(found.bytes, 110);
  EXPECT_EQ(found.position.x, 1e6 + 25599);
}

}  // namespace
}  // namespace worldcook::testing

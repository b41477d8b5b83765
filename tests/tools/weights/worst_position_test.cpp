#include "tools/weights/worst_position.h"

#include <gtest/gtest.h>

#include <random>

#include "tests/tools/weights/random_graphs.h"
#include "tools/weights/heat_map.h"
#include "worldcook/cell_lookup.h"

namespace worldcook::testing {
namespace {

// So small that every whole centimetre can be tried.
struct TinyWorld {
  static constexpr Node kAssetCount = 24, kMap = 0;

  explicit TinyWorld(unsigned seed) : random(seed), assets(randomLoadGraph(seed, kAssetCount)) {
    index.hash = seed % 2 == 0 ? HashKind::Spatial : HashKind::Loose;
    index.layers = {{.name = "Off"}, {.name = "Hidden", .initialState = StreamingState::Loaded}};
    index.layerSets = {{}, {}, {}, {0}, {1}};
    const bool spatial = index.hash == HashKind::Spatial;
    for (int i = between(1, 2); i > 0; --i) {
      index.grids.push_back({.cellSize = 4,
                             .loadingRange = between(2, 16) / 2.0,
                             .is2D = spatial || between(0, 1) == 0,
                             .aligned = between(0, 1) == 0,
                             .snapToLowerLevels = spatial && between(0, 1) == 0,
                             .cullByHeight = spatial && between(0, 2) == 0,
                             .topLevel = 4});
    }
    for (int i = between(0, 24); i > 0; --i) addCell();
    costs = makeCellCosts(assets, kMap, cells);
  }

  int between(int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); }

  void addCell() {
    Cell cell{.grid = between(0, static_cast<int>(index.grids.size()) - 1),
              .level = between(0, 5) / 4 + between(0, 7) / 7,
              .spatial = between(0, 9) != 0,
              .layerSet = static_cast<std::uint32_t>(between(0, 4))};
    const auto third = [&](int low, int high) { return between(3 * low, 3 * high) / 3.0; };
    cell.bounds = Box::around({third(-12, 12), third(-12, 12), third(-4, 4)}, {third(0, 3), third(0, 3), third(0, 1)});
    if (index.hash == HashKind::Spatial) {
      cell.x = between(-3, 2) >> cell.level;
      cell.y = between(-3, 2) >> cell.level;
      const double side = 4 << cell.level, shift = index.grids[cell.grid].aligned ? 0 : 0.5;
      cell.bounds.min = {(cell.x - shift) * side, (cell.y - shift) * side, cell.bounds.min.z};
      cell.bounds.max = {cell.bounds.min.x + side, cell.bounds.min.y + side, cell.bounds.max.z};
    }
    index.cells.push_back(cell);
    cells.weights.push_back({static_cast<std::uint64_t>(between(1, 100))});
    for (int i = between(0, 2); i > 0; --i) cells.needs.items.push_back(between(0, kAssetCount - 1));
    cells.needs.endList();
  }

  std::uint64_t residentAt(const CellLookup& lookup, const LayerStates& layers, Vec3 point) const {
    std::uint64_t bytes = 0;
    std::vector<Node> roots = {kMap};
    for (const WantedCell& wanted : lookup.wantedAt(point, layers)) {
      bytes += cells.weights[wanted.cell].bytes;
      roots.insert(roots.end(), cells.needs[wanted.cell].begin(), cells.needs[wanted.cell].end());
    }
    return bytes + weighByBruteForce(assets, roots).bytes;
  }

  bool isFlat() const {
    return std::ranges::all_of(index.grids, [](const Grid& grid) { return grid.is2D && !grid.cullByHeight; });
  }

  std::mt19937 random;
  LoadGraph assets, cells;
  CellIndex index;
  CellCosts costs;
};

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

TEST(HeatMap, HasTheResidentBytesOfEachSample) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    const TinyWorld world(seed);
    if (!world.isFlat()) continue;
    const CellLookup lookup(world.index);
    const LayerStates layers(world.index);
    const HeatMap heat = makeHeatMap(world.index, world.costs, layers);
    for (std::size_t i = 0; i < heat.bytes.size(); i += 97) {
      const std::size_t row = i / heat.columns, column = i % heat.columns;
      const Vec3 point{heat.left + (column + 0.5) * heat.step, heat.top + (row + 0.5) * heat.step};
      ASSERT_EQ(heat.bytes[i], world.residentAt(lookup, layers, point)) << "seed " << seed;
    }
  }
}

}  // namespace
}  // namespace worldcook::testing

#include "worldcook/cell_lookup.h"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "tests/runtime/test_world.h"
#include "tests/support/dice.h"

namespace worldcook::testing {
namespace {

std::vector<CellId> touched(const CellLookup& lookup, const Shape& shape) {
  std::vector<CellId> cells;
  lookup.appendTouched(0, shape, cells);
  std::ranges::sort(cells);
  return cells;
}

Names touchedNames(const TestWorld& world, const Shape& shape) {
  return world.namesOf(touched(CellLookup(world.index), shape));
}

TEST(CellLookup, SquareIsTouchedOnlyStrictlyWithinTheRadius) {
  TestWorld world(HashKind::Spatial);
  world.addSquare(0, 2, 0);
  world.addSquare(0, -3, 0);
  EXPECT_EQ(touchedNames(world, {{100, 100, 0}, 25600}), Names{"L0_X2_Y0"});
  EXPECT_EQ(touchedNames(world, {{0, 100, 0}, 25600}), Names{});
}

TEST(CellLookup, HeightCountsOnlyWhereTheGridSaysSo) {
  const auto reaches = [](HashKind hash, bool heightCounts, Vec3 from, bool force2D = false) {
    TestWorld world(hash);
    world.index.grids[0].cullByHeight = heightCounts;
    world.index.grids[0].is2D = !heightCounts;
    world.addCell("A", {{0, 0, 0}, {100, 100, 50}});
    return !touchedNames(world, {.centre = from, .radius = 1000, .force2D = force2D}).empty();
  };
  EXPECT_TRUE(reaches(HashKind::Spatial, false, {0, 0, 1e6}));
  EXPECT_TRUE(reaches(HashKind::Spatial, true, {-900, 0, 1050}));
  EXPECT_FALSE(reaches(HashKind::Spatial, true, {0, 0, 1051}));
  EXPECT_TRUE(reaches(HashKind::Loose, false, {0, 0, 1e6}));
  EXPECT_TRUE(reaches(HashKind::Loose, true, {-600, 0, 849}));
  EXPECT_FALSE(reaches(HashKind::Loose, true, {-600, 0, 850}));
  EXPECT_TRUE(reaches(HashKind::Loose, true, {-600, 0, 1e6}, true));
}

TEST(CellLookup, SectorsLeaveOutWhatIsBesideAndBehind) {
  for (const bool is2D : {true, false}) {
    TestWorld world;
    world.index.grids[0].is2D = is2D;
    world.addCell("Ahead", Box::around({500, 0, 0}, {50, 50, 50}));
    world.addCell("Beside", Box::around({0, 500, 0}, {50, 50, 50}));
    world.addCell("Behind", Box::around({-500, 0, 0}, {50, 50, 50}));
    world.addCell("Around", Box::around({-10, 0, 0}, {50, 50, 50}));
    EXPECT_EQ(touchedNames(world, {.radius = 1000, .angle = 90}), (Names{"Ahead", "Around"}));
    EXPECT_EQ(touchedNames(world, {.radius = 1000, .angle = 270}), (Names{"Ahead", "Beside", "Around"}));
    EXPECT_EQ(touchedNames(world, {.radius = 1000, .angle = 0}), Names{});
  }
}

TEST(CellLookup, SectorNeverMissesABoxThatHoldsOneOfItsPoints) {
  Dice dice(1);
  TestWorld world;
  Cell& cell = world.addPoint("A", 0);
  for (int round = 0; round < 20000; ++round) {
    world.index.grids[0].is2D = dice.oneIn(2);
    const double yaw = dice.between(-3, 3), angle = dice.between(1, 359), distance = dice.between(1, 999);
    const double bearing = yaw + dice.between(-0.499, 0.499) * angle * std::numbers::pi / 180;
    const Vec3 point{distance * std::cos(bearing), distance * std::sin(bearing), 0};
    cell.bounds = {point, point};
    const Vec3 other = point + dice.within(800);
    cell.bounds.add({other, other});
    ASSERT_TRUE(touches(world.index, cell, {{}, 1000, {std::cos(yaw), std::sin(yaw), 0}, angle})) << round;
  }
}

TEST(CellLookup, AgreesWithBruteForceInDenseSparseAndDistantWorlds) {
  std::size_t hits = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    TestWorld world(dice.oneIn(2) ? HashKind::Spatial : HashKind::Loose);
    Grid& grid = world.index.grids[0];
    grid = {.cellSize = dice.of({1.0, 1600.0, 12800.0}), .origin = dice.within(1e5), .aligned = dice.oneIn(2)};
    std::vector<Vec3> towns(1 + dice.below(3));
    for (Vec3& town : towns) town = dice.within(dice.of({1e3, 1e8, 1e15}));
    const auto somewhere = [&] { return towns[dice.below(towns.size())] + dice.within(grid.cellSize * 12); };
    for (int i = 0; i < 400; ++i) {
      const int level = dice.oneIn(8) ? static_cast<int>(dice.below(41)) : 0;
      const double side = std::ldexp(grid.cellSize, level);
      const Vec3 centre = somewhere();
      if (world.index.hash == HashKind::Spatial) {
        world.addSquare(level, std::llround(centre.x / side), std::llround(centre.y / side));
      } else {
        world.addCell("", Box::around(centre, Vec3{dice.between(0, 3), dice.between(0, 1), 0} * side));
      }
    }

    const CellLookup lookup(world.index);
    for (int query = 0; query < 40; ++query) {
      const Shape shape{somewhere(), grid.cellSize * dice.of({0.01, 1.0, 2.0, 7.5, 1e9})};
      std::vector<CellId> expected;
      for (CellId cell = 0; cell < world.index.cells.size(); ++cell) {
        const Box& box = world.index.cells[cell].bounds;
        const double dx = std::max({box.min.x - shape.centre.x, shape.centre.x - box.max.x, 0.0});
        const double dy = std::max({box.min.y - shape.centre.y, shape.centre.y - box.max.y, 0.0});
        if (dx * dx + dy * dy < shape.radius * shape.radius) expected.push_back(cell);
      }
      ASSERT_EQ(touched(lookup, shape), expected) << "seed " << seed << ", query " << query;
      hits += expected.size();
    }
  }
  EXPECT_GT(hits, 10000U);
}

TEST(CellLookup, SurvivesNanAndHugeShapes) {
  TestWorld world;
  world.addPoint("Near", 0);
  world.addPoint("Far", 1e15, -1e15);
  world.addCell("Endless", {{-Box::kFar, 5000, 0}, {Box::kFar, 5000, 0}});
  const Names all{"Near", "Far", "Endless"};
  EXPECT_EQ(touchedNames(world, {{}, 1e300}), all);
  EXPECT_EQ(touchedNames(world, {{}, Box::kFar}), all);
  EXPECT_EQ(touchedNames(world, {{1e300, 5000, 0}, 1}), Names{"Endless"});
  EXPECT_EQ(touchedNames(world, {{NAN, 0, 0}, 1e300}), Names{});
  EXPECT_EQ(touchedNames(world, {{Box::kFar, 0, 0}, Box::kFar}), Names{});
  EXPECT_EQ(touchedNames(world, {{}, NAN}), Names{});
  EXPECT_EQ(touchedNames(world, {{}, -1e4}), Names{});
}

TEST(CellLookup, SnappingAsksForTheSquaresAboveAnActivatedOne) {
  TestWorld world(HashKind::Spatial);
  world.index.grids[0] = {.cellSize = 1000, .loadingRange = 10, .snapToLowerLevels = true};
  world.addSquare(0, 3, 0);  // 2500 to 3500, which overlaps squares 1 and 2 of level 1, and through them 0 and 1 above.
  for (const int x : {0, 1, 2, 3}) world.addSquare(1, x, 0);
  for (const int x : {-1, 0, 1, 2}) world.addSquare(2, x, 0);
  world.addSquare(1, 1, 1);
  const auto wanted = [&] {
    std::vector<CellId> cells;
    for (const WantedCell& cell : CellLookup(world.index).wantedAt({2600, 0, 0}, LayerStates(world.index))) {
      cells.push_back(cell.cell);
    }
    return world.namesOf(cells);
  };
  EXPECT_EQ(wanted(), (Names{"L0_X3_Y0", "L1_X1_Y0", "L1_X2_Y0", "L2_X0_Y0", "L2_X1_Y0"}));
  world.index.grids[0].snapToLowerLevels = false;
  EXPECT_EQ(wanted(), (Names{"L0_X3_Y0", "L1_X1_Y0", "L2_X1_Y0"}));
}

}  // namespace
}  // namespace worldcook::testing

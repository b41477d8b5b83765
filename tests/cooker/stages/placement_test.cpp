// The editor's rules for squares and names, on worked examples. Those called real are from editor logs.
#include <gtest/gtest.h>

#include <set>

#include "cooker/partition/cell_names.h"
#include "cooker/partition/loose_grid.h"
#include "cooker/partition/spatial_hash.h"
#include "cooker/resolve/steps.h"

namespace worldcook {
namespace {

constexpr SpatialHashSwitches kNewMap{false, false, true, true};

Box flat(double minX, double minY, double maxX, double maxY) {
  return {{minX, minY, 0}, {maxX, maxY, 0}};
}

WorldSettings worldOf(EngineMinor engine, HashKind hash, const Grid& grid) {
  return {engine, rulesOf(engine), true, {.runtimeHash = hash, .grids = {{grid}}}};
}

Cell cellAt(const Square& square, bool spatial = true) {
  return {.grid = 0, .level = square.gridLevel, .x = square.x, .y = square.y, .z = square.z, .spatial = spatial};
}

std::string spatialCell(EngineMinor engine, const Box& box, bool partitionActor = false, double cellSize = 12800,
                        const Box& world = flat(-100000, -60000, 90000, 70000)) {
  const SpatialHashSwitches switches = effectiveSwitches(rulesOf(engine), kNewMap, {});
  Grid grid{.name = "G", .cellSize = cellSize, .aligned = *switches.aligned};
  grid.topLevel = topLevelOf(grid, world);
  const Choice choice = placeInSpatialHash(grid, switches, box, partitionActor);
  if (!choice.spatial) return "always loaded";
  return squareName(worldOf(engine, HashKind::Spatial, grid), cellAt(choice.square)).substr(2);
}

TEST(SpatialHash, PlacesByTheDefaultsOfEachVersion) {
  const std::tuple<Box, const char*, const char*> examples[] = {
      {flat(1000, 1000, 2000, 2000), "L0_X0_Y0", "L0_X0_Y0"},
      {flat(12000, 1000, 14000, 2000), "L1_X0_Y0", "L0_X1_Y0"},
      {flat(1000, 1000, 12800, 2000), "L1_X0_Y0", "L0_X1_Y0"},
      {flat(-500, 30000, 500, 31000), "always loaded", "L0_X0_Y2"},
      {flat(-20000, 100, 40000, 1100), "always loaded", "L0_X1_Y0"},
      {flat(20000, 20000, 50000, 40000), "L2_X0_Y0", "L3_X0_Y0"}};
  for (EngineMinor engine = 0; engine <= kNewestEngine; ++engine) {
    for (const auto& [box, old, current] : examples)
      EXPECT_EQ(spatialCell(engine, box), engine < 3 ? old : current) << engine;
    EXPECT_EQ(spatialCell(engine, flat(0, 0, 25200, 25200), true), "L1_X0_Y0");
  }
}

TEST(SpatialHash, HasTheLevelsOfRealWorlds) {
  const Box world = flat(-100800, -100800, 100800, 100800);
  EXPECT_EQ(topLevelOf({.cellSize = 12800}, world), 4);
  EXPECT_EQ(topLevelOf({.cellSize = 25600}, world), 3);
  EXPECT_EQ(topLevelOf({.cellSize = 12800}, flat(-5e7, -5e7, 5e7, 5e7)), 13);
  EXPECT_EQ(topLevelOf({}, Box{}), 0);
  EXPECT_EQ(topLevelOf({}, flat(0, 0, 0, 0)), 0);
  EXPECT_EQ(spatialCell(1, flat(-50400, -88200, -37800, -75600), true, 12800, world), "L0_X-4_Y-7");

  std::set<std::string> cells;
  for (int x = -4; x < 4; ++x) {
    for (int y = -4; y < 4; ++y) {
      cells.insert(spatialCell(3, flat(x * 25200, y * 25200, (x + 1) * 25200, (y + 1) * 25200), true, 25600, world));
    }
  }
  EXPECT_EQ(cells.size(), 49);
}

TEST(SpatialHash, DoesNotPromoteForEndingOnTheGridsEdge) {
  EXPECT_EQ(spatialCell(1, flat(100000, 100, 102400, 200), false, 12800, flat(0, 0, 102400, 200)), "L0_X7_Y0");
}

TEST(SpatialHash, RecordsTheBoundaryThatPromoted) {
  const Grid grid{.origin = {100, 200, 0}, .aligned = true, .topLevel = 4};
  const Choice choice = placeInSpatialHash(grid, {true, true, false, true}, flat(1000, 12000, 2000, 14000), false);
  EXPECT_EQ(choice.rule, PlacementRule::Promoted);
  EXPECT_EQ(choice.crossedAxis, 'Y');
  EXPECT_EQ(choice.crossedAt, 13000);
  EXPECT_EQ(spatialSquareBounds(grid, choice.square), flat(100, 200, 25700, 25800));
  EXPECT_EQ(spatialSquareBounds({.topLevel = 4}, {-1, 0, 0, 0}), flat(-19200, -6400, -6400, 6400));
}

TEST(SpatialHash, TakesItsSwitchesFromTheEngineTheProjectAndTheMap) {
  const auto switches = [](EngineMinor engine, const SpatialHashSwitches& map, const SpatialHashSwitches& project) {
    const SpatialHashSwitches s = effectiveSwitches(rulesOf(engine), map, project);
    return std::array{*s.aligned, *s.smallActorsByCentre, *s.partitionActorsByCentre};
  };
  const SpatialHashSwitches ini{.aligned = false, .smallActorsByCentre = true};
  EXPECT_EQ(switches(0, kNewMap, ini), (std::array{true, false, false}));
  EXPECT_EQ(switches(2, kNewMap, {}), (std::array{true, false, true}));
  EXPECT_EQ(switches(2, {}, ini), (std::array{false, true, false}));
  EXPECT_EQ(switches(3, {}, ini), (std::array{false, true, true}));
  EXPECT_EQ(switches(3, {.aligned = true}, ini), (std::array{true, true, true}));
}

std::string looseCell(EngineMinor engine, bool is2D, const Box& box) {
  const Grid grid{.name = "G", .cellSize = 25600, .is2D = is2D};
  return squareName(worldOf(engine, HashKind::Loose, grid), cellAt(placeInLooseGrid(grid, rulesOf(engine), box).square))
      .substr(2);
}

TEST(LooseGrid, PlacesByTheRulesOfEachVersion) {
  const std::pair<Box, std::array<const char*, 4>> examples[] = {
      {{{1000, -2000, -100}, {1200, -1800, 100}}, {"0_-1_0_0", "L0_X0_Y-1_Z0", "L0_X0_Y-1", "L0_X0_Y-1_Z0"}},
      {{{0, 0, 0}, {25600, 25600, 100}}, {"0_0_0_0", "L0_X0_Y0_Z0", "L0_X0_Y0", "L0_X0_Y0_Z0"}},
      {{{-1000, 0, 0}, {29000, 10000, 2000}}, {"0_0_0_1", "L1_X0_Y0_Z0", "L1_X0_Y0", "L0_X0_Y0_Z0"}},
      {{{-10000, 0, 0}, {26000, 10000, 2000}}, {"0_0_0_1", "L1_X0_Y0_Z0", "L1_X0_Y0", "L1_X0_Y0_Z0"}},
      {{{100, 100, 0}, {300, 300, 60000}}, {"0_0_0_2", "L2_X0_Y0_Z0", "L0_X0_Y0", "L2_X0_Y0_Z0"}}};
  for (const auto& [box, names] : examples) {
    EXPECT_EQ(looseCell(4, false, box), names[0]);
    EXPECT_EQ(looseCell(5, false, box), names[1]);
    EXPECT_EQ(looseCell(5, true, box), names[2]);
    EXPECT_EQ(looseCell(6, false, box), names[3]);
  }
}

TEST(LooseGrid, ClipsStreamingBoundsAsEachVersionDoes) {
  GridSettings grid{{.cellSize = 25200, .is2D = false}};
  const Box real{{45318.08, -12620, -3218}, {45321.92, 13700, 25358}};
  const Square square = placeInLooseGrid(grid.grid, rulesOf(5), real).square;
  EXPECT_EQ(square, (Square{0, 0, 0, 1}));
  EXPECT_EQ(looseStreamingBounds(grid, rulesOf(5), square, real), (Box{{45318.08, 0, 0}, {45321.92, 13700, 25358}}));
  EXPECT_EQ(looseStreamingBounds(grid, rulesOf(4), square, real), real);
  EXPECT_EQ(looseStreamingBounds(grid, rulesOf(7), square, real), real);

  const Box content{{-10, 5, 5}, {100, 50, 50}};
  EXPECT_EQ(looseStreamingBounds(grid, rulesOf(7), {}, content), (Box{{0, 5, 5}, {100, 50, 50}}));
  grid.boundsMethod = BoundsMethod::Content;
  EXPECT_EQ(looseStreamingBounds(grid, rulesOf(7), {}, content), content);
  grid.boundsMethod = BoundsMethod::Square;
  EXPECT_EQ(looseStreamingBounds(grid, rulesOf(7), {}, content), (Box{{}, {25200, 25200, 25200}}));
}

TEST(CellNames, NameNonSpatialCellsOfAHashSet) {
  const Cell cell = cellAt({.gridLevel = -1}, false);
  EXPECT_EQ(squareName(worldOf(4, HashKind::Loose, {.name = "Main", .is2D = false}), cell),
            "PersistentLevel_Persistent");
  EXPECT_EQ(squareName(worldOf(5, HashKind::Loose, {.name = "Main", .is2D = false}), cell), "Main_L-1_X0_Y0_Z0");
  WorldSettings world = worldOf(5, HashKind::Loose, {.name = "Main"});
  EXPECT_EQ(squareName(world, cell), "Main_L-1_X0_Y0");
  world.partition.grids[0].persistent = true;
  EXPECT_EQ(squareName(world, cell), "Main_Persistent");
}

TEST(CellNames, EndWithTheHashOfTheLayersInstanceNames) {
  const auto suffix = [](EngineMinor engine, HashKind hash, const std::vector<std::uint32_t>& layers) {
    WorldSettings world = worldOf(engine, hash, {});
    world.layers.add({"Town"}, "DataLayer_FEDCBA9876543210FEDCBA9876543210");
    world.layers.add({"Day"}, "DataLayer_0123456789ABCDEF0123456789ABCDEF");
    return layerSuffixOf(world, layers).text;
  };
  EXPECT_EQ(suffix(3, HashKind::Spatial, {}), "");
  EXPECT_EQ(suffix(3, HashKind::Spatial, {1}), "_DL58DDD29E");
  EXPECT_EQ(suffix(0, HashKind::Spatial, {0}), "_DLFC7563A8");
  EXPECT_EQ(suffix(2, HashKind::Spatial, {0, 1}), " DL[Day,Town,ID:C9200C4A]");
  EXPECT_EQ(suffix(5, HashKind::Loose, {0, 1}), "_dC9200C4A");
}

TEST(CellNames, HaveTheGuidsOfRealCells) {
  const auto guid = [](EngineMinor engine, HashKind hash, double cellSize, const Square& square) {
    const Grid grid{.name = "MainGrid", .cellSize = cellSize, .is2D = hash == HashKind::Spatial};
    return toString(cellGuid(worldOf(engine, hash, grid), cellAt(square), {}));
  };
  EXPECT_EQ(guid(2, HashKind::Spatial, 12800, {-2, -1}), "562A8D8B985DF9712E423F873E9430E4");
  EXPECT_EQ(guid(3, HashKind::Spatial, 25600, {2, 1}), "D120834836F552F231715BF5B7C0DD4F");
  EXPECT_EQ(guid(5, HashKind::Loose, 25200, {-4, -2}), "8167C0310A870CA275B95DC8C6DC8F2F");
}

}  // namespace
}  // namespace worldcook

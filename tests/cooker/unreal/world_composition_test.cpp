// Where the tiles of a World Composition go.
#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

struct WorldComposition : ::testing::Test {
  TestProject project;

  void SetUp() override { project.unrealLevel({.package = "/Game/W/Main", .worldComposition = true}); }
  // Its one actor has its name, and is at (1, 2, 3) in it.
  void writeTile(const std::string& name, UnrealTile tile) {
    project.unrealLevel({.package = "/Game/W/" + name,
                         .version = kUe427,
                         .actors = {{.name = name, .location = {1, 2, 3}}},
                         .tile = std::move(tile)});
  }
  Lines cooked(const std::string& columns = "x, y, z") const {
    project.mustCook({"--strict", "--grid", "MainGrid:12800:25600"});
    return project.query("SELECT name, " + columns + " FROM actors ORDER BY name");
  }
};

TEST_F(WorldComposition, ATileIsMovedByItsPositionAndThoseOfItsAncestors) {
  writeTile("Coast", {{50000, -20000, 100}});
  writeTile("Bay", {{3000, 0, 0}, "/Game/W/Coast"});
  writeTile("Pier", {{0, 400, -10}, "/Game/W/BAY"});
  EXPECT_THAT(cooked(), ElementsAre("Bay\t53001\t-19998\t103", "Coast\t50001\t-19998\t103", "Pier\t53001\t-19598\t93"));
  // Only the ancestor's file changes, so the others come from the cache.
  writeTile("Coast", {{70000, 0, 0}});
  EXPECT_THAT(cooked(), ElementsAre("Bay\t73001\t2\t3", "Coast\t70001\t2\t3", "Pier\t73001\t402\t-7"));
}

TEST_F(WorldComposition, AParentThatIsNoTileEndsTheChain) {
  project.unrealLevel({.package = "/Game/Elsewhere", .tile = UnrealTile{{9000, 0, 0}}});
  project.unrealLevel({.package = "/Game/W/Open", .partition = hashSet(), .tile = UnrealTile{{9000, 0, 0}}});
  writeTile("A", {{100, 0, 0}, "/Game/W/Gone"});
  writeTile("B", {{200, 0, 0}, "/Game/Elsewhere"});
  writeTile("C", {{300, 0, 0}, "/Game/W/Open"});
  EXPECT_THAT(cooked("x"), ElementsAre("A\t101", "B\t201", "C\t301"));
}

TEST_F(WorldComposition, AParentThatClosesACycleEndsTheChain) {
  writeTile("A", {{100, 0, 0}, "/Game/W/B"});
  writeTile("B", {{2000, 0, 0}, "/Game/W/A"});
  writeTile("Self", {{300, 0, 0}, "/Game/W/Self"});
  EXPECT_THAT(cooked("x"), ElementsAre("A\t2101", "B\t2101", "Self\t301"));
}

TEST_F(WorldComposition, ATileWithoutDistanceStreamingWaitsForTheGame) {
  writeTile("Cave", {.streamsByDistance = false});
  writeTile("Field", {});
  EXPECT_THAT(cooked("data_layers"), ElementsAre("Cave\tCave", "Field\t"));
}

}  // namespace
}  // namespace worldcook::testing

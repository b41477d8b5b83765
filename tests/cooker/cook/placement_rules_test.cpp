// Worked examples of the rules that move an actor far if they are wrong.
#include <fmt/format.h>

#include "formats/core/hash.h"
#include "formats/database/cell_database.h"
#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

TEST(PlacementRules, AMirrorReversesTheTurnsInsideIt) {
  TestProject project;
  project.jsonLevel("world", {R"({"name": "Wing", "level": "wing.level.json", "scale": [1, -1, 1]})"});
  project.jsonLevel("wing", {R"({"name": "Room", "level": "room.level.json", "rotation": [0, 90, 0]})"});
  project.jsonLevel("room", {R"({"name": "Bed", "location": [20000, 500, 0]})"});
  project.mustCook();
  EXPECT_THAT(project.query("SELECT x, y, cell FROM actors"), ElementsAre("-500\t-20000\tMainGrid_L0_X-1_Y-2"));
}

TEST(PlacementRules, RoundingJustBelowZeroStaysInCellZero) {
  TestProject project;
  project.jsonLevel("world",
                    {R"({"name": "On", "location": [5, -3e-14, 0]})", R"({"name": "Off", "location": [5, -1e-6, 0]})"});
  project.mustCook();
  EXPECT_EQ(project.cellOf("On"), "MainGrid_L0_X0_Y0");
  EXPECT_EQ(project.cellOf("Off"), "MainGrid_L0_X0_Y-1");
}

TEST(PlacementRules, AnAttachedInstanceFollowsItsParentsFinalSettings) {
  TestProject project;
  project.jsonLevel("world",
                    {R"({"name": "Rules", "spatially_loaded": false})", R"({"name": "Train", "references": ["Rules"]})",
                     R"({"name": "Coach", "parent": "Train", "level": "coach.level.json"})"});
  project.jsonLevel("coach", {R"({"name": "Seat", "location": [50000, 0, 0]})"});
  project.mustCook();
  EXPECT_EQ(project.cellOf("Seat"), "Persistent");
}

TEST(PlacementRules, AnOrphanHasNoPlace) {
  TestProject project;
  const UnrealActor gone{.name = "Gone", .location = {50000, 0, 0}};
  project.unrealLevel({.partition = hashSet(), .externalActors = true, .actors = {{.name = "Coin", .parent = &gone}}});
  EXPECT_THAT(project.mustCook().err, HasSubstr("always loaded"));
  EXPECT_EQ(project.cellOf("Coin"), "Persistent");
}

TEST(PlacementRules, ActorsOfANonSpatialInstanceCountTowardTheWorldBounds) {
  // The top level's one cell must reach 300,000: 12,800 x 2^6 is the first size past twice that.
  TestProject project;
  project.jsonLevel("world",
                    {R"({"name": "Stars", "spatially_loaded": false, "data_layers": ["Night"]})",
                     R"({"name": "Isle", "spatially_loaded": false, "level": "isle.level.json"})"},
                    R"("partition": {"hash": "spatial"}, "data_layers": [{"name": "Night"}])");
  project.jsonLevel("isle", {R"({"name": "Palm", "location": [0, 300000, 0], "extent": [1, 1, 1]})"});
  project.mustCook();
  EXPECT_THAT(project.cellOf("Stars"), ::testing::StartsWith("MainGrid_L6_"));
}

TEST(PlacementRules, TwoActorsNeverShareAGuidInTheWorld) {
  TestProject project;
  project.jsonLevel("world",
                    {R"({"name": "A", "guid": "11111111222222223333333344444444", "level": "house.level.json"})",
                     R"({"name": "Twin", "guid": "ABBB3BB488EDD2BB4DD2E178C93B3897"})"});
  project.jsonLevel("house", {R"({"name": "B", "guid": "AAAAAAAABBBBBBBBCCCCCCCCDDDDDDDD"})"});
  const Outcome outcome = project.cook();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("[duplicate-id]"));
}

// Of the uncompressed blocks, so that it does not depend on zstd's version.
std::string contentHashOf(const std::string& file) {
  CellDatabase database(file);
  BlockScratch scratch;
  std::uint64_t hash = 0;
  for (std::uint32_t block = 0; block < database.index().blocks.size(); ++block)
    hash = hash64(database.readBlock(block, scratch).bytes(), hash);
  return fmt::format("{:016x}", hash);
}

// Every processor and compiler must give these. A change to them makes every user's cells download again.
TEST(SameBytes, TheSampleWorldsHaveTheirPinnedHashes) {
  for (const auto& [world, hash] : {std::pair{"island", "f746f4af3100a55e"}, {"canyon", "2ecca3ca4e8e4668"}}) {
    TestProject project;
    project.map = fmt::format("{}/sample_content/{}.level.json", WORLDCOOK_SOURCE_DIR, world);
    project.mustCook();
    EXPECT_EQ(contentHashOf(project.database), hash) << world;
  }
}

}  // namespace
}  // namespace worldcook::testing

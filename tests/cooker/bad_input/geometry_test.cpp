// Numbers that no world should have, and some that only look so.
#include <cmath>

#include "tests/cooker/bad_input/project_folder.h"

namespace worldcook::testing {
namespace {

const double kNan = std::nan("");

/// The odd actor is kept and named in a warning, and spoils nothing else.
void expectKeptAlwaysLoaded(const UnrealActor& odd, const UnrealVersion& version) {
  for (const bool spatial : {true, false}) {
    SCOPED_TRACE(spatial ? "spatial hash" : "hash set");
    const UnrealProject project("/Game/Isle", version, spatial ? spatialHash() : hashSet());
    project.addActor(odd);
    EXPECT_TRUE(project.warnsOf({odd.name}));
    EXPECT_EQ(project.cellOf(odd.name), "Persistent");
    EXPECT_EQ(project.cellOf("Rock").substr(0, 17), "MainGrid_L0_X0_Y0");
    EXPECT_EQ(runWorldcook({"verify", project.database()}).status, 0);
  }
}

TEST(BadGeometry, NanBounds) {
  expectKeptAlwaysLoaded({.name = "Odd", .extent = {kNan, 1, 1}}, kUe55);
  expectKeptAlwaysLoaded({.name = "Odd", .extent = {kNan, 1, 1}}, kUe56);
}

TEST(BadGeometry, InfiniteBounds) {
  expectKeptAlwaysLoaded({.name = "Odd", .bounds = Box{{0, 0, 0}, {Box::kFar, 1, 1}}}, kUe55);
  expectKeptAlwaysLoaded({.name = "Odd", .extent = {Box::kFar, 1, 1}}, kUe56);
}

TEST(BadGeometry, AstronomicalBounds) {
  expectKeptAlwaysLoaded({.name = "Odd", .extent = {1e300, 1e300, 1}}, kUe55);
  expectKeptAlwaysLoaded({.name = "Odd", .extent = {1e30, 1, 1}}, kUe56);
}

TEST(BadGeometry, NanOrAstronomicalTransform) {
  for (const UnrealActor& odd :
       {UnrealActor{.name = "Odd", .location = {0, kNan, 0}}, UnrealActor{.name = "Odd", .rotation = {0, kNan, 0}},
        UnrealActor{.name = "Odd", .scale = {1, 1, Box::kFar}}, UnrealActor{.name = "Odd", .location = {1e30, 0, 0}},
        levelInstance("Odd", "/Game/Hut", {kNan, 0, 0})}) {
    const UnrealProject project;
    project.addLevel("/Game/Hut", {{.name = "Bed"}});
    project.addActor(odd);
    EXPECT_TRUE(project.isRefused({"Isle.umap", "Odd", "transform"}));
    EXPECT_EQ(project.cook({"--keep-going"}).status, 1);
    EXPECT_EQ(project.cellOf("Rock"), "MainGrid_L0_X0_Y0");
  }
}

TEST(BadGeometry, InvertedBounds) {
  const UnrealProject project("/Game/Isle", kUe55);
  project.addActor({.name = "Odd", .bounds = Box{{900, 900, 900}, {100, 100, 100}}});
  ASSERT_EQ(project.cook().status, 0);
  EXPECT_EQ(project.cellOf("Odd"), "Persistent");
  EXPECT_EQ(project.cellOf("Rock"), "MainGrid_L0_X0_Y0");
}

TEST(BadGeometry, ScalesThatMultiplyPastTheLimit) {
  const JsonProject project;
  project.writeLevel("world", R"({"name": "Hut_1", "level": "hut.level.json", "scale": [1e15, 1e15, 1]})");
  project.writeLevel("hut", R"({"name": "Bed", "location": [1e15, 0, 0], "extent": [1, 1, 1]})");
  EXPECT_TRUE(project.warnsOf({"Bed"}));
  EXPECT_EQ(project.cellOf("Bed"), "Persistent");
}

TEST(BadGeometry, TheLargestWorldOnTheSmallestCellsStreams) {
  for (const std::string hash : {"loose", "spatial"}) {
    const JsonProject project;
    project.writeLevel("world",
                       R"({"name": "East", "location": [9e14, 0, 0]}, {"name": "West", "location": [-9e14, 0, 0]},
                                   {"name": "Sky", "extent": [9e14, 9e14, 1]})",
                       R"("partition": {"hash": ")" + hash + R"(", "grids": [{"name": "G", "cell_size": 1}]},)");
    ASSERT_TRUE(project.cooksCleanly());
    EXPECT_EQ(project.cellOf("East"), "G_L0_X900000000000000_Y0");
    const Outcome streamed = runWorldcook({"stream", project.database(), "--at", "9e14,0,0"});
    EXPECT_NE(streamed.out.find("G_L0_X900000000000000_Y0"), std::string::npos) << streamed.err;
    EXPECT_EQ(streamed.out.find("X-9"), std::string::npos);
  }
}

TEST(BadGeometry, ZeroAndNegativeScale) {
  const JsonProject project;
  project.writeLevel("world",
                     R"({"name": "Flat", "level": "hut.level.json", "location": [5000, 0, 0], "scale": [0, 0, 0]},
                                 {"name": "Mirrored", "level": "hut.level.json", "scale": [-2, 1, 1]},
                                 {"name": "Sign", "location": [700, 0, 0], "extent": [10, 10, 10], "scale": [-3, 0, 1]})");
  project.writeLevel("hut", R"({"name": "Bed", "location": [100, 0, 0], "extent": [10, 10, 10]})");
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_EQ(project.query("SELECT printf('(%g %g %g)', min_x, x, max_x) FROM actors ORDER BY x"),
            (Lines{"(-220 -200 -180)", "(670 700 730)", "(5000 5000 5000)"}));
}

TEST(BadGeometry, AttachmentCycleInJson) {
  const JsonProject project;
  project.writeLevel("world", R"({"name": "Hen", "parent": "Egg"}, {"name": "Egg", "parent": "Hen"})");
  EXPECT_TRUE(project.isRefused({"world.level.json", "Hen", "Egg"}));
  project.writeLevel("world", R"({"name": "Hen", "parent": "Hen"})");
  EXPECT_TRUE(project.isRefused({"world.level.json", "Hen"}));
}

TEST(BadGeometry, AttachmentCycleInUnreal) {
  for (const UnrealVersion& version : {kUe53, kUe56}) {
    const UnrealProject project("/Game/Isle", version, spatialHash());
    const UnrealActor hen{.name = "Hen"}, egg{.name = "Egg"};
    project.addActor({.name = "Hen", .parent = &egg});
    project.addActor({.name = "Egg", .parent = &hen});
    EXPECT_TRUE(project.isRefused({"Isle.umap", "Hen -> Egg -> Hen"}));
    EXPECT_EQ(project.cook({"--keep-going"}).status, 1);
    EXPECT_EQ(project.actorNames(), (Lines{"Egg", "Hen", "Rock"}));
    EXPECT_EQ(project.cellOf("Hen"), project.cellOf("Egg"));
  }
}

TEST(BadGeometry, CellSizeOfZeroOrLess) {
  for (const int size : {0, -100}) {
    const std::vector<Grid> grids{{"MainGrid", static_cast<double>(size)}};
    for (const PartitionSettings& partition : {spatialHash(grids), hashSet(grids)})
      EXPECT_TRUE(UnrealProject("/Game/Isle", kUe56, partition).isRefused({"Isle.umap", "MainGrid", "cell size"}));

    const JsonProject project;
    project.writeLevel("world", "",
                       R"("partition": {"grids": [{"name": "G", "cell_size": )" + std::to_string(size) + "}]},");
    EXPECT_TRUE(project.isRefused({"world.level.json:1:", "cell_size"}));
    project.writeLevel("world", R"({"name": "Rock"})");
    EXPECT_EQ(project.cook({"--grid", "MainGrid:" + std::to_string(size) + ":100"}).status, 2);
  }
}

}  // namespace
}  // namespace worldcook::testing

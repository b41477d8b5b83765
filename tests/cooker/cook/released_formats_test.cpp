// format-1.cells is frozen: every later version must open it whole. Never cook it again. It was made from:
//
//   hamlet.level.json  a Sun that is always loaded; a Mill at (900, 200, 0) with {"rpm": 4}, an asset, and a reference
//                      to its child Lever; an Owl on the layer Night; the level barn, embedded at (40000, 0, 0) and
//                      streamed at (80000, 0, 0)
//   barn.level.json    Hay at (100, 100, 0) with {"bales": 12}
#include <fmt/format.h>

#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

TEST(ReleasedFormats, Version1OpensWhole) {
  const std::string database = WORLDCOOK_SOURCE_DIR "/tests/cooker/cook/format-1.cells";
  EXPECT_EQ(runWorldcook({"verify", database}).status, 0);
  Lines actors;
  for (const auto& [guid, actor] : streamEverything(database)) {
    actors.push_back(fmt::format("{} {} {} {}", actor.name, actor.location.x, actor.location.y, actor.data));
  }
  EXPECT_THAT(actors, ::testing::UnorderedElementsAre("Sun 0 0 ", R"(Mill 900 200 {"rpm":4})", "Lever 1150 200 ",
                                                      "Owl 500 500 ", "Far 80000 0 ", R"(Hay 40100 100 {"bales":12})",
                                                      R"(Hay 80100 100 {"bales":12})"));
  EXPECT_THAT(queryLines(database, "SELECT cell, actor FROM placements"),
              ElementsAre("MainGrid_L0_X0_Y0\tLever", "MainGrid_L0_X0_Y0\tMill", "MainGrid_L0_X0_Y0_d7C76FAE7\tOwl",
                          "MainGrid_L0_X3_Y0\tbarn:Hay", "MainGrid_L0_X6_Y0\tFar", "Persistent\tSun"));
  for (const char* view : {"cells", "actors", "levels", "grids", "data_layers", "actor_references", "actor_assets"}) {
    EXPECT_THAT(queryLines(database, fmt::format("SELECT count(*) > 0 FROM {}", view)), ElementsAre("1")) << view;
  }
  EXPECT_THAT(runWorldcook({"why", database, "Mill"}).out, HasSubstr("Lever"));
  EXPECT_THAT(runWorldcook({"show", database, "Mill"}).out, HasSubstr("rpm"));
}

TEST(ReleasedFormats, EveryCommandSaysThatVersion1HasDirectWeights) {
  const std::string database = WORLDCOOK_SOURCE_DIR "/tests/cooker/cook/format-1.cells";
  const TempFolder folder;
  const std::string known = folder / "known.txt";
  for (const Lines& command : std::vector<Lines>{{"info", database},
                                                 {"query", database, "SELECT * FROM cell_assets, assets LIMIT 1"},
                                                 {"why", database, "Persistent"},
                                                 {"size", database, "--at", "worst"},
                                                 {"check", database, "--write-baseline", known},
                                                 {"check", database, "--base", database, "--format", "markdown"},
                                                 {"diff", database, database},
                                                 {"map", database, "-o", folder / "map.html"},
                                                 {"stream", database, "--at", "0,0,0"},
                                                 {"stream", database, "--tour", "50m/s"}}) {
    const Outcome outcome = runWorldcook(command);
    EXPECT_EQ(outcome.status, 0) << command[0] << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("the old, direct ones of format version 1")) << command[0];
  }
  EXPECT_THAT(queryLines(database, "SELECT cooked_bytes = raw_bytes FROM cells WHERE name = 'Persistent'"),
              ElementsAre("1"));
}

}  // namespace
}  // namespace worldcook::testing

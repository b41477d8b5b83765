#include <gtest/gtest.h>

#include "tests/support/run_worldcook.h"
#include "tests/support/temp_folder.h"

namespace worldcook::testing {
namespace {

TEST(SampleRoutes, KeepUpAndRepeatExactly) {
  const TempFolder folder;
  for (const std::string world : {"island", "canyon"}) {
    const std::string sample = WORLDCOOK_SOURCE_DIR "/sample_content/" + world, database = folder / (world + ".cells");
    ASSERT_EQ(runWorldcook({"cook", sample + ".level.json", "-o", database}).status, 0);
    const auto play = [&] {
      return runWorldcook({"stream", database, "--route", sample + ".route.json", "--changes", "--max-late", "0",
                           "--max-reloads", "0"});
    };
    const Outcome outcome = play();
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_NE(outcome.out.find("unloaded"), std::string::npos);
    EXPECT_EQ(play().out, outcome.out);
  }
}

}  // namespace
}  // namespace worldcook::testing

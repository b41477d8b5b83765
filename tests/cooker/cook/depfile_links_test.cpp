// A build whose sources are behind a link follows that link when it is pointed elsewhere.
#include <fmt/format.h>

#include <cstdlib>

#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

TEST(DepfileLinks, MakeAndNinjaCookAnEditBehindARelinkedSource) {
  namespace fs = std::filesystem;
  const std::string cook =
      fmt::format("'{}' cook src/w.level.json -o out/w.cells --depfile out/w.d", WORLDCOOK_PROGRAM);
  for (const std::string tool : {"make", "ninja"}) {
    const TempFolder folder;
    folder.write("Makefile", fmt::format("out/w.cells:\n\t{}\n\ttouch $@\n-include out/w.d\n", cook));
    folder.write("build.ninja",
                 fmt::format("rule cook\n command = {}\n depfile = out/w.d\nbuild out/w.cells: cook\n", cook));
    const auto builtActors = [&] {
      const std::string command = fmt::format("cd '{}' && {} >log 2>&1", folder.path().string(), tool);
      EXPECT_EQ(std::system(command.c_str()), 0) << folder.read("log");
      return queryLines(folder / "out/w.cells", "SELECT name FROM actors");
    };
    for (const std::string copy : {"first", "second"}) {
      folder.write(copy + "/w.level.json", R"({"external_actors": true})");
      folder.write(copy + "/__ExternalActors__/w/A.actor.json", R"({"name": "Old"})");
    }
    fs::create_directory_symlink("first", folder / "src");
    EXPECT_THAT(builtActors(), ElementsAre("Old")) << tool;

    fs::remove(folder / "src");
    fs::create_directory_symlink("second", folder / "src");
    const std::string edited = folder.write("second/__ExternalActors__/w/A.actor.json", R"({"name": "New"})");
    // Build tools go by times, which the file system keeps coarsely.
    fs::last_write_time(edited, fs::last_write_time(folder / "out/w.cells") + std::chrono::seconds(1));
    EXPECT_THAT(builtActors(), ElementsAre("New")) << tool;
  }
}

}  // namespace
}  // namespace worldcook::testing

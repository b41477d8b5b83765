// `diff`, `names` and `show` as a reviewer uses them.
#include "tests/tools/gate/studio_project.h"

namespace worldcook::testing {
namespace {

using Review = StudioProject;

TEST_F(Review, DiffGivesValuesDistancesAssetsAndFiles) {
  UnrealActor edited = rock("Rock1", {2000, 500, 0});
  edited.numbers = {{"Mass", 3}};
  put(edited);
  cookBase();
  edited.location.y += 1250;
  edited.numbers = {{"PreBreakDuration", 1.5}, {"Mass", 4}};
  edited.mesh = "/Game/SM_Sky.SM_Sky";
  put(edited);
  asset({.package = "/Game/M_Rock", .className = "Material", .hard = {"/Game/T_Rock"}, .dataBytes = 10240});
  cookAll();
  const Lines words = {
      "PreBreakDuration: default -> 1.5",        "Mass: 3 -> 4", "moved 12.5 m", "asset added: /Game/SM_Sky",
      actorFilePath("/Game/Maps/Isle", "Rock1"), "/Game/M_Rock"};
  for (const char* format : {"table", "markdown", "csv", "json"})
    EXPECT_TRUE(ends(run({"diff", folder / "base", folder / "cooked", "--format", format}), 1, words));
  EXPECT_THAT(run({"diff", isle("base"), isle()}).out,
              ::testing::ContainsRegex("edited +/Game/M_Rock +\\+1.0 KiB to .* 39 actors"));
}

TEST_F(Review, AnotherCompressionLevelIsNoDifference) {
  cookBase();
  cookAll("cooked", {"--compression", "-5"});
  ASSERT_FALSE(folder.read("base/Isle.cells") == folder.read("cooked/Isle.cells"));
  EXPECT_TRUE(ends(run({"diff", isle("base"), isle()}), 0, {"No differences."}));
}

TEST_F(Review, TroubleIsNoDifference) {
  cookBase();
  for (const std::string& other : {folder / "none.cells", folder.write("junk.cells", "junk"), folder / "Content"})
    EXPECT_TRUE(ends(run({"diff", isle("base"), other}), 2));
}

TEST_F(Review, DiffComparesFoldersAndPackages) {
  cookBase();
  world("/Game/Arena", {{.name = "A"}});
  cookAll();
  EXPECT_TRUE(ends(run({"diff", folder / "base", folder / "cooked"}), 1, {"The world was added.", "No differences."}));
  const auto file = [&](const char* name, double mass) {
    return folder.write(name,
                        writeExternalActor("/Game/M", {.name = "A", .label = "Anvil", .numbers = {{"Mass", mass}}}));
  };
  EXPECT_TRUE(ends(run({"diff", file("old", 1), file("new", 2)}), 1, {"Anvil", "Mass: 1 -> 2"}));
  EXPECT_TRUE(ends(run({"diff", file("old", 1), file("new", 1)}), 0));
  EXPECT_TRUE(ends(run({"diff", "/dev/null", file("new.uasset", 1)}), 1, {"1 actor added"}));
}

TEST_F(Review, NamesLabelsHashedPathsInAnyText) {
  cookBase();
  const std::string lever = actorFilePath("/Game/Maps/Isle", "Lever"),
                    gate = folder / actorFilePath("/Game/Maps/Isle", "Gate");
  remove(lever);
  const auto names = [](const Lines& command, const std::string& text) {
    return runWorldcook(command, anHourFromNow, text).out;
  };
  const std::string text = fmt::format(" D {0}\r\n M \"{1}\" and //depot/{0}#3 - edit\nnothing \xFF here", lever, gate);
  EXPECT_EQ(names({"names"}, text),
            fmt::format(" D {0}\r\n M \"{1}\" [Gate] and //depot/{0}#3 - edit\nnothing \xFF here", lever, gate));
  EXPECT_EQ(
      names({"names", folder / "base"}, text),
      fmt::format(" D {0} [Old Lever]\r\n M \"{1}\" [Gate] and //depot/{0}#3 [Old Lever] - edit\nnothing \xFF here",
                  lever, gate));
}

TEST_F(Review, ShowGivesGitOneHeadingForEachActorAndOneHash) {
  const auto headings = [](const std::string& file) {
    Lines found;
    std::istringstream text(runWorldcook({"show", file}).out);
    for (std::string line; std::getline(text, line);) {
      if (!line.starts_with(' ') || line.find("hash") != std::string::npos)
        found.push_back(line.substr(0, line.find('<')));
    }
    return found;
  };
  EXPECT_THAT(headings(put({.name = "A", .label = "Anvil", .data = "opaque", .fileBytes = 9000})),
              ElementsAre("Actor Anvil", "    (not decoded): "));
  const std::string hut =
      folder.write("Hut.umap", writeMap({.actors = {{.name = "A", .label = "Anvil"}, {.name = "B"}}}));
  EXPECT_THAT(headings(hut), ::testing::IsSupersetOf({"Actor Anvil", "Actor B"}));
  EXPECT_TRUE(
      ends(run({"show", folder.write("p.uasset", "version https://git-lfs.github.com/spec/v1\noid sha256:ab\n")}), 0,
           {"Git LFS pointer", "oid sha256:ab"}));
}

}  // namespace
}  // namespace worldcook::testing

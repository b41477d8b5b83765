#include <nlohmann/json.hpp>

#include "tests/tools/gate/studio_project.h"

namespace worldcook::testing {
namespace {

class ProjectCook : public StudioProject {
 protected:
  ProjectCook() {
    folder.write("Plugins/Dlc/Dlc.uplugin", "{}");
    world("/Dlc/Arena", {rock("Pillar", {}), levelInstance("Hut", "/Game/Hut")});
    put(levelInstance("Hut", "/Game/Hut", {0, 9000, 0}));
    world("/Game/Hut", {{.name = "Wall"}});
    unrealLevel({.package = "/Game/Menu", .actors = {{.name = "Logo"}}});
    folder.write(mapFilePath("/Game/Broken"), "junk");
    folder.write(mapFilePath("/Game/Former"), writeRedirector("/Game/Former", "/Game/Maps/Isle"));
  }

  Lines databases() const {
    Lines names;
    for (const auto& entry : std::filesystem::directory_iterator(folder / "cooked")) {
      if (entry.path().extension() == ".cells") names.push_back(entry.path().stem().string());
    }
    std::ranges::sort(names);
    return names;
  }
};

TEST_F(ProjectCook, FindsTheWorldsAndSaysWhatItLeftOut) {
  EXPECT_TRUE(ends(cookAll("cooked", {"--strict"}), 0,
                   {"not partitioned: /Game/Menu", "placed by /Dlc/Arena: /Game/Hut",
                    "unreadable (not an Unreal package", "2 worlds: 2 written"}));
  EXPECT_THAT(databases(), ElementsAre("Arena", "Isle"));
  mustCook();
  EXPECT_TRUE(bytes() == folder.read("cooked/Isle.cells"));
}

TEST_F(ProjectCook, WritesOnlyWhatChangedAndRemovesWhatIsGone) {
  cookAll();
  EXPECT_TRUE(ends(cookAll(), 0, {"2 worlds: 2 up to date", "placed by /Dlc/Arena: /Game/Hut"}));
  put(rock("New", {}));
  EXPECT_TRUE(ends(cookAll(), 0, {"2 worlds: 1 written, 1 up to date"}));
  std::filesystem::copy(isle(), folder / "cooked/Mine.cells");
  remove("Plugins");
  EXPECT_TRUE(ends(cookAll(), 0, {"Removed", "Arena.cells"}));
  EXPECT_THAT(databases(), ElementsAre("Isle", "Mine"));
  remove(actorFilePath("/Game/Maps/Isle", "Hut"));
  cookAll();
  EXPECT_THAT(databases(), ElementsAre("Hut", "Isle", "Mine"));
}

TEST_F(ProjectCook, EqualsACleanCookAfterEditsOfWhatWorldsShare) {
  for (int step = 0; step < 4; ++step) {
    world("/Game/Hut", {{.name = fmt::format("Wall{}", step % 3), .location = {step * 100.0, 0, 0}}});
    if (step == 2) world("/Game/Third", {levelInstance("Hut", "/Game/Hut")});
    asset(textureAsset("/Game/T_Rock", 64 << step));
    ASSERT_TRUE(ends(cookAll("cooked", {"--jobs", std::to_string(1 + step)}), 0));
    ASSERT_TRUE(ends(cookAll("clean", {"--no-cache", "--memory", "0"}), 0));
    for (const std::string& name : databases())
      EXPECT_TRUE(folder.read("cooked/" + name + ".cells") == folder.read("clean/" + name + ".cells")) << name << step;
  }
}

TEST_F(ProjectCook, ABrokenWorldFailsAloneAndKeepsItsDatabase) {
  cookAll();
  folder.write(mapFilePath("/Dlc/Arena"), "version https://git-lfs.github.com/spec/v1\n");
  put(rock("New", {}));
  EXPECT_TRUE(ends(cookAll("cooked", {"--report", folder / "report.json"}), 1,
                   {"Arena.umap: error", "git lfs pull", "1 written, 1 failed"}));
  EXPECT_THAT(databases(), ElementsAre("Arena", "Isle"));
  const auto report = nlohmann::json::parse(folder.read("report.json"));
  EXPECT_EQ(report["summary"]["failed"], true);
  EXPECT_EQ(report["worlds"][1]["summary"]["output"], "written");
}

TEST_F(ProjectCook, MapsThatPlaceEachOtherAreReported) {
  world("/Game/Hut", {levelInstance("Back", "/Dlc/Arena")});
  remove(actorFilePath("/Game/Maps/Isle", "Hut"));
  EXPECT_TRUE(ends(cookAll(), 1, {"/Game/Hut -> /Dlc/Arena", "2 failed"}));
}

TEST_F(ProjectCook, WorldsOfOneNameGetTheirPackages) {
  world("/Game/Old/arena", {{.name = "A"}});
  cookAll();
  EXPECT_THAT(databases(), ElementsAre("Dlc.Arena", "Game.Old.arena", "Isle"));
}

TEST_F(ProjectCook, TheDepfileHasEveryWorldsInputsAndTheFoldersForNewMaps) {
  cookAll("cooked", {"--depfile", folder / "cooked/all.d"});
  EXPECT_THAT(folder.read("cooked/all.d"),
              AllOf(HasSubstr("worldcook-project.json:"), HasSubstr("Content/Maps \\"), HasSubstr("T_Rock.uasset"),
                    HasSubstr(actorFilePath("/Dlc/Arena", "Pillar"))));
}

TEST_F(ProjectCook, SettingsListWorldsAndHoldTheirBudgets) {
  folder.write(
      "worldcook.json",
      R"({"budgets": {"max_resident": "1GiB"}, "worlds": {"Hut": {}, "/Game/Maps/Isle": {"budgets": {"max_resident": 1000}}}})");
  EXPECT_TRUE(ends(cookAll(), 0, {"not listed in worldcook.json: /Dlc/Arena"}));
  EXPECT_THAT(databases(), ElementsAre("Hut", "Isle"));
  EXPECT_TRUE(ends(run({"check", folder / "cooked"}), 1,
                   {"within --max-resident 1.0 GiB", "OVER --max-resident 1000 B", "1 budget overrun"}));
  EXPECT_TRUE(ends(run({"check", folder / "cooked", "--max-resident", "1GB"}), 0));
  // On another machine, without the project.
  const TempFolder elsewhere;
  std::filesystem::copy(folder / "cooked", elsewhere / "artifact");
  EXPECT_TRUE(ends(run({"check", elsewhere / "artifact"}), 1, {"OVER --max-resident 1000 B"}));
}

TEST_F(ProjectCook, WhatMatchesNothingInTheSettingsIsReported) {
  cookAll();
  for (const auto& [text, words] : std::map<std::string, Lines>{
           {R"({"worlds": ["Isles"]})", {"unknown-world", "did you mean \"Isle\""}},
           {R"({"budgets": {"max_residents": 1}})", {"worldcook.json:1:", "did you mean \"max_resident\""}},
           {R"({"max_growth": "2"})", {"such as 2%"}},
           {R"({"classes": {"Spawnr": {}}})", {"unused-class", "Spawnr"}}}) {
    folder.write("worldcook.json", text);
    EXPECT_TRUE(ends(cookAll("cooked", {"--strict"}), 1, words));
    EXPECT_THAT(databases(), ElementsAre("Arena", "Isle"));
  }
  folder.write("worldcook.json", R"({"worlds": {"Isle": {"layer_sets": [["Nite"]]}}})");
  cookAll();
  EXPECT_TRUE(ends(run({"check", folder / "cooked"}), 1, {"worldcook.json: the world has no data layer \"Nite\""}));
}

TEST_F(ProjectCook, OneBaselineServesTheCookAndTheCheck) {
  folder.write("worldcook.json", R"({"baseline": "Build/known.txt"})");
  remove(assetFilePath("/Game/T_Rock"));
  put({.name = "Lost", .location = {0, 3000, 0}, .settings = {.grid = "Nowhere"}});
  EXPECT_TRUE(ends(cookAll("cooked", {"--strict"}), 1));
  cookAll();
  EXPECT_TRUE(ends(run({"check", folder / "cooked", "--max-cell", "1GB"}), 1, {"NOT KNOWN"}));
  EXPECT_TRUE(ends(run({"check", folder / "cooked", "--write-baseline", folder / "Build/known.txt"}), 0));
  EXPECT_TRUE(ends(cookAll("cooked", {"--strict"}), 0, {"0 warnings, and 2 in the baseline"}));
  EXPECT_TRUE(ends(cook({"--strict"}), 0));
  EXPECT_TRUE(ends(run({"check", folder / "cooked", "--strict", "--max-cell", "1GB"}), 0));
  remove(assetFilePath("/Game/SM_Sky"));
  EXPECT_TRUE(ends(cookAll("cooked", {"--strict"}), 1, {"SM_Sky"}));
}

TEST_F(ProjectCook, NothingToCookOrToCheckIsNoSuccess) {
  remove("Content/Maps"), remove("Content/Hut.umap"), remove("Plugins");
  EXPECT_TRUE(ends(cookAll(), 1, {"no-world"}));
  EXPECT_TRUE(ends(run({"check", folder / "cooked"}), 1, {"holds no .cells file"}));
}

}  // namespace
}  // namespace worldcook::testing

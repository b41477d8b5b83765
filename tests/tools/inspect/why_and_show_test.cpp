#include <sqlite3.h>

#include "tests/tools/inspect/inspect_test.h"
#include "tests/writers/unreal_files.h"
#include "tests/writers/unreal_properties.h"
#include "tools/show/show.h"
#include "tools/why/why.h"

namespace worldcook::testing {
namespace {

using ::testing::ContainsRegex;
using Why = InspectTest;
using Show = InspectTest;

TEST_F(Why, FollowsReferencesToTheCause) {
  const std::string database = cook(R"({"name": "Door", "class": "Prop", "references": ["Switch"]},
      {"name": "Switch", "references": ["Manager"]}, {"name": "Manager", "spatially_loaded": false})");
  EXPECT_EQ(output({"why", database, "door"}),
            "Door (Prop) is in Persistent, which is always loaded.\n"
            "  It shares a reference with Switch, which is not spatially loaded.\n"
            "  Switch shares a reference with Manager, which is not spatially loaded.\n"
            "  Manager is saved as not spatially loaded.\n"
            "To change that:\n"
            "  Remove the reference between Door and Switch, or make it a soft reference.\n"
            "  Make Manager spatially loaded, if it can stream.\n"
            "That is the finding [fix-up].\n");
}

TEST_F(Why, ShortensALongChain) {
  std::string actors = R"({"name": "Link0", "spatially_loaded": false})";
  for (int i = 1; i <= 30; ++i) actors += fmt::format(R"(, {{"name": "Link{}", "references": ["Link{}"]}})", i, i - 1);
  EXPECT_THAT(output({"why", cook(actors), "Link30"}), HasSubstr("21 more references to Link0.\n  Link0 is saved as"));
}

TEST_F(Why, NamesTheChainThatStretchesAClusterAndTheBoundaryThatPromotesIt) {
  const std::string database = cook(R"(
      {"name": "Gate", "location": [1000, 0, 0], "references": ["Rope"]},
      {"name": "Rope", "location": [2000, 0, 0]},
      {"name": "Winch", "location": [18000, 15000, 0], "references": ["Rope"]},
      {"name": "Flag", "parent": "Gate", "location": [10, 0, 0]}, {"name": "Far", "location": [300000, 0, 0]})");
  EXPECT_THAT(output({"why", database, "Flag"}),
              AllOf(HasSubstr("Main_L2_X0_Y0, which loads within 100 m"), HasSubstr("cluster of 4 actors"),
                    HasSubstr("Gate - Rope - Winch"), ContainsRegex("boundary at [XY]=10000"),
                    HasSubstr("170 m across, and was promoted to level 2, whose cells are 400 m wide"),
                    HasSubstr("between Rope and Winch, which are 219.3 m apart")));
}

TEST_F(Why, TellsPlacementsOfOneLevelApart) {
  writeLevel("house", R"({"name": "Lamp"})");
  writeLevel("village", R"({"name": "Inn", "level": "house.level.json"})");
  const std::string database = cook(R"(
      {"name": "North", "level": "village.level.json", "spatially_loaded": false},
      {"name": "South", "level": "village.level.json", "data_layers": ["Night"]},
      {"name": "Hut", "level": "house.level.json"}, {"name": "Shed", "level": "house.level.json"})");
  EXPECT_THAT(output({"why", database, "Lamp"}), HasSubstr("also names 1 other actor"));
  EXPECT_THAT(output({"why", database, "north/inn/lamp"}),
              AllOf(HasSubstr("instance North, which is not spatially loaded"), Not(HasSubstr("South"))));
  EXPECT_THAT(output({"why", database, "South/Inn/Lamp"}),
              AllOf(HasSubstr("while the data layer Night is on"), HasSubstr("inherits the data layers")));
  EXPECT_THAT(rows({"query", database, "--actor", "Inn/Lamp"}, {1}), UnorderedElementsAre("North/Inn", "South/Inn"));
  EXPECT_THAT(output({"why", database, "North"}), HasSubstr("1 actor in Persistent"));
  EXPECT_THAT(runWorldcook({"show", database, "Lamp"}).err, HasSubstr("also names 3 other actors"));
}

TEST_F(Why, FindsActorsOfALevelThatStreamsWhole) {
  writeLevel("cave", R"({"name": "Bat", "extent": [9, 9, 9], "properties": {"asleep": true}})");
  const std::string database = cook(R"({"name": "Cave", "level": "cave.level.json", "mode": "streamed"})");
  EXPECT_THAT(output({"why", database, "Bat"}), AllOf(HasSubstr("whole level"), HasSubstr("Cave in Main_L0_X0_Y0")));
  EXPECT_THAT(output({"show", database, "Bat"}), HasSubstr("\"asleep\": true"));
}

TEST_F(Why, SaysThatSettingsInsideAStreamedLevelDoNothing) {
  writeLevel("crypt", R"({"name": "Wraith", "data_layers": ["Night"]})");
  const auto why = [&](std::string_view mode) {
    const std::string instance = fmt::format(R"({{"name": "Crypt", "level": "crypt.level.json", "mode": "{}"}})", mode);
    return output({"why", cook(instance), "Wraith"});
  };
  EXPECT_THAT(why("streamed"), HasSubstr("data layers, grid and spatial flag have no effect"));
  EXPECT_THAT(why("embedded"), Not(HasSubstr("no effect")));
}

TEST_F(Why, IgnoresCaseInEveryAlphabet) {
  writeLevel("hut", R"({"name": "Stove", "label": "Печь"})");
  writeLevel("cave", R"({"name": "Bear", "label": "Медведь"})");
  const std::string database = cook(R"({"name": "Gate", "label": "Ворота"}, {"name": "Road", "label": "ΟΔΟΣ"},
      {"name": "Hut", "label": "Изба", "level": "hut.level.json"},
      {"name": "Cave", "level": "cave.level.json", "mode": "streamed"})");
  EXPECT_THAT(output({"why", database, "ворота"}), HasSubstr("Ворота ("));
  EXPECT_THAT(output({"why", database, "οδος"}), HasSubstr("ΟΔΟΣ ("));
  EXPECT_THAT(output({"why", database, "изба/ПЕЧЬ"}), HasSubstr("Изба/Печь ("));
  EXPECT_THAT(output({"why", database, "ИЗБА"}), HasSubstr("Изба is an embedded instance"));
  EXPECT_THAT(output({"why", database, "медведь"}), HasSubstr("Медведь is in no cell"));
  EXPECT_THAT(rows({"query", database, "--actor", "в?Р*"}, {0}), ElementsAre("Ворота"));
  EXPECT_THAT(failure({"why", database, "РОТА"}), HasSubstr("did you mean \"Ворота\""));
}

TEST_F(Why, SuggestsNearMisses) {
  const std::string database = cook(R"({"name": "Lighthouse"}, {"name": "OldWindmill"})");
  EXPECT_THAT(failure({"why", database, "Lihgthouse"}), HasSubstr("did you mean \"Lighthouse\"?"));
  EXPECT_THAT(failure({"show", database, "mill"}), HasSubstr("did you mean \"OldWindmill\"?"));
  EXPECT_THAT(failure({"why", database, "Zeppelin"}), HasSubstr("editor-only actors are not cooked"));
}

TEST_F(Why, DoesNoMoreWorkInALargerWorld) {
  folder.write("gate.obj", "v");
  const auto stepsWith = [&](int others) {
    std::string actors = R"({"name": "Gate", "references": ["Winch"], "assets": ["gate.obj"]}, {"name": "Winch"})";
    for (int i = 0; i < others; ++i) {
      actors += fmt::format(R"(, {{"name": "Tree{}", "location": [90000, {}, 0], "references": ["Tree0"]}})", i, i);
    }
    WeighedDatabase opened(cook(actors));
    int steps = 0;
    sqlite3_progress_handler(
        opened.database.sql().handle(), 1, [](void* count) { return ++*static_cast<int*>(count), 0; }, &steps);
    std::ostringstream out;
    printWhy(opened.weights, "Gate", out);
    showActor(opened.catalog, "Gate", out, out);
    return steps;
  };
  EXPECT_LT(stepsWith(3000), stepsWith(200) + 100);
}

TEST_F(Show, PrintsAJsonActor) {
  folder.write("mill.obj", std::string(2048, 'v'));
  const std::string database = cook(R"({"name": "Mill", "label": "Old mill", "class": "Prop", "location": [900, 200, 0],
      "extent": [300, 300, 500], "references": ["Lever"], "assets": ["mill.obj"], "tags": ["quest"],
      "properties": {"rpm": 4, "gears": [1]}}, {"name": "Lever"})");
  EXPECT_THAT(output({"show", database, "old mill"}),
              AllOf(HasSubstr("label: Old mill\nname: Mill\n"), HasSubstr("cell: Main_L0_X0_Y0\nlocation: 900,200,0\n"),
                    HasSubstr("bounds: 600,-100,-500 to 1200,500,500\ntags:\n  quest\nreferences:\n  Lever ("),
                    HasSubstr("mill.obj (2.0 KiB)"), HasSubstr("    \"rpm\": 4,\n    \"gears\": [\n      1\n")));
  failure({"show", database}, 2);
}

class ShowUnreal : public InspectTest {
 protected:
  ShowUnreal() { folder.write("Game.uproject", "{}"); }
  const UnrealActor rock{.name = "Rock_7", .location = {900, 200, 5}, .label = "Big rock", .mesh = "/Game/Rock.Rock"};
  const ::testing::Matcher<std::string> showsRock =
      AllOf(::testing::ContainsRegex("label: Big rock\n *name: Rock_7\n"), HasSubstr("  Rock_7 (StaticMeshActor):\n"),
            HasSubstr("    RelativeLocation: (900, 200, 5)\n"), HasSubstr("    StaticMesh: /Game/Rock.Rock\n"));
};

TEST_F(ShowUnreal, FindsAnExternalActorByAnyOfItsNames) {
  const std::string file = actorFilePath("/Game/Map", rock.name);
  const std::string path = folder.write(file, writeExternalActor("/Game/Map", rock));
  const std::string database =
      cookFile(folder.write(mapFilePath("/Game/Map"), writeMap({.partition = hashSet(), .externalActors = true})));
  std::filesystem::remove_all(folder / "Content");
  std::string windowsPath = file;
  std::ranges::replace(windowsPath, '/', '\\');
  const std::filesystem::path package =
      std::filesystem::path("/Game" + file.substr(file.find('/'))).replace_extension();
  for (const std::string& name : std::vector<std::string>{"BIG ROCK", "Rock_7", toString(guidOf(rock)), file, path,
                                                          windowsPath, package.string(), package.filename().string()}) {
    EXPECT_THAT(output({"show", database, name}), showsRock) << name;
  }
}

TEST_F(ShowUnreal, DecodesAnActorFromInsideAMap) {
  const std::string database =
      cookFile(folder.write(mapFilePath("/Game/Map"), writeMap({.actors = {{.name = "Other"}, rock}})));
  std::filesystem::remove_all(folder / "Content");
  EXPECT_THAT(output({"show", database, "Big rock"}), AllOf(showsRock, Not(HasSubstr("Other"))));
}

TEST_F(ShowUnreal, PrintsAFileUnderAnyName) {
  for (const UnrealVersion& version : {kUe50, kUe51, kUe56}) {
    const std::string bytes = writeExternalActor("/Game/Map", rock, version);
    const std::string text = output({"show", folder.write("a.uasset", bytes)});
    EXPECT_THAT(text, showsRock) << version.name;
    EXPECT_EQ(output({"show", folder.write("git-blob-x1", bytes)}), text);
  }
  EXPECT_THAT(output({"show", folder.write("gone.uasset", writeLeftover())}), HasSubstr("descriptor: none"));
  EXPECT_EQ(output({"show", folder.write("empty.uasset", "")}), "");
}

TEST_F(ShowUnreal, PrintsNestedPropertiesAndMarksWhatItCannotDecode) {
  for (const UnrealVersion& version : {kUe51, kUe56}) {
    PackageWriter package("/Game/Table", version);
    PropertyWriter row(package), properties(package);
    row.integer("Count", -3).enumerator("Mode", "EMode", "Fast");
    properties.boolean("On", true).string("Note", "a\nb").structures("Rows", "Row", std::vector{row});
    properties.raw("Title", {{"TextProperty"}}, "12345");
    package.setData(package.addExport("/Script/Engine.DataAsset", 0, "Table", true), properties.bytes(), "xyz");
    EXPECT_THAT(
        output({"show", folder.write("table.uasset", package.finish())}),
        AllOf(HasSubstr("      On: true\n      Note: \"a\\nb\"\n      Rows:\n        - item:\n          Count: -3\n"
                        "          Mode: Fast\n      Title: TextProperty (not decoded)\n"),
              HasSubstr("(not decoded): <8 bytes, hash ")));
  }
}

}  // namespace
}  // namespace worldcook::testing

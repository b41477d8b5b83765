// JSON levels as they really arrive. tests/formats/json has the reader's cases in full.
#include "tests/cooker/bad_input/project_folder.h"

namespace worldcook::testing {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

class JsonInput : public ::testing::Test, public JsonProject {
 protected:
  void makeExternal() const {
    write(map, R"({"external_actors": true})");
    write("__ExternalActors__/world/Rock.actor.json", R"({"name": "Rock"})");
  }
};

TEST_F(JsonInput, AsWindowsSavesIt) {
  write(map,
        "\xEF\xBB\xBF{\"worldcook\": 1.0,\r\n"
        R"("partition": {"grids": [{"name": "Сетка", "cell_size": 1e4, "loading_range": 12800.0}]},)"
        "\r\n"
        R"("actors": [{"name": "村", "level": "Mes Niveaux\\Île.level.json", "location": [2.5e4, 1, 0]}]})"
        "\r\n");
  writeLevel("Mes Niveaux/Île", R"({"name": "Мельница", "assets": ["..\\meshes\\mill.obj"]})");
  write("meshes/mill.obj", "12345");
  ASSERT_TRUE(cooksCleanly());
  EXPECT_EQ(cellOf("Мельница"), "Сетка_L0_X2_Y0");
  EXPECT_EQ(query("SELECT asset, bytes FROM actor_assets"), Lines{"meshes/mill.obj\t5"});
}

TEST_F(JsonInput, NamesInAnotherLetterCase) {
  writeLevel("world", R"({"name": "Mill", "grid": "FAR", "data_layers": ["night"], "references": ["GATE"]},
                         {"name": "Gate", "grid": "far", "data_layers": ["NIGHT", "Night"]},
                         {"name": "Sail", "parent": "mill"}, {"name": "Hut_1", "level": "HUT.level.json"})",
             R"("partition": {"grids": [{"name": "Near"}, {"name": "Far"}]}, "data_layers": [{"name": "Night"}],)");
  writeLevel("hut", R"({"name": "Bed"})");
  ASSERT_TRUE(cooksCleanly());
  EXPECT_EQ(query("SELECT grid, data_layers, actor_count FROM cells WHERE actor_count > 0 ORDER BY 1"),
            (Lines{"Far\tNight\t3", "Near\t\t1"}));
}

TEST_F(JsonInput, MistakesHaveTheirFileLineAndColumn) {
  const std::tuple<std::string, std::string, std::string> cases[] = {
      {R"({"name": "a" /* old */})", ":2:14:", "comments"},
      {R"({"name": "a",})", ":2:13:", "trailing comma"},
      {R"({"name": "a", "name": "b"})", ":2:15:", "duplicate key"},
      {R"({"name": "a", "scale": "2"})", ":2:24:", "three numbers"},
      {R"({"name": "a", "locaton": 1})", ":2:15:", "did you mean \"location\""},
      {"{\n<<<<<<< HEAD\n}", ":3:1:", "merge-conflict"}};
  for (const auto& [actor, place, cause] : cases) {
    writeLevel("world", actor);
    EXPECT_TRUE(isRefused({"world.level.json" + place, cause}));
    writeLevel("world", R"({"name": "Hut_1", "level": "hut.level.json"})");
    writeLevel("hut", actor);
    EXPECT_TRUE(isRefused({"hut.level.json" + place, cause}));
    makeExternal();
    write("__ExternalActors__/world/Mill.actor.json", "\n" + actor);
    EXPECT_TRUE(isRefused({"__ExternalActors__/world/Mill.actor.json" + place, cause}));
  }
}

TEST_F(JsonInput, EveryBadActorIsReportedInOneRun) {
  writeLevel("world", "{\"name\": 1},\n{\"name\": \"Rock\"},\n{\"nme\": \"a\"}");
  EXPECT_TRUE(isRefused({":2:10:", ":4:2:"}));
  EXPECT_EQ(cook({"--keep-going"}).status, 1);
  EXPECT_EQ(actorNames(), Lines{"Rock"});
}

TEST_F(JsonInput, DamagedActorFileLeavesTheOldOutput) {
  makeExternal();
  ASSERT_TRUE(cooksCleanly());
  const std::pair<std::string, std::string> cases[] = {{R"({"name": "Ro)", "truncated"},
                                                       {"", "empty"},
                                                       {std::string(kLfsPointer), "git lfs pull"},
                                                       {"\xFF\xFE{\0}\0"s, "UTF-16"}};
  for (const auto& [bytes, cause] : cases) {
    write("__ExternalActors__/world/Rock.actor.json", bytes);
    EXPECT_TRUE(isRefused({"Rock.actor.json", cause}));
  }
}

TEST_F(JsonInput, NamesThatDoNotExist) {
  const std::pair<std::string, std::string> cases[] = {{R"("parent": "Mil")", "Mill"},
                                                       {R"("references": ["Mil"])", "Mill"},
                                                       {R"("grid": "MainGird")", "MainGrid"},
                                                       {R"("data_layers": ["Nigth"])", "Night"}};
  for (const auto& [member, meant] : cases) {
    writeLevel("world", R"({"name": "Mill"}, {"name": "Lever", )" + member + "}",
               R"("data_layers": [{"name": "Night"}],)");
    EXPECT_TRUE(isRefused({"world.level.json", "Lever", "did you mean \"" + meant + "\""}));
  }
}

TEST_F(JsonInput, TwoActorsWithOneNameOrGuid) {
  writeLevel("world", R"({"name": "Mill"}, {"name": "MILL"})");
  EXPECT_TRUE(isRefused({"world.level.json", "MILL"}));
  const std::string guid = R"("guid": "00000001000000020000000300000004")";
  writeLevel("world", R"({"name": "Mill", )" + guid + R"(}, {"name": "Well", )" + guid + "}");
  EXPECT_TRUE(isRefused({"Mill", "Well"}));
}

TEST_F(JsonInput, MissingAndCyclicLevels) {
  EXPECT_TRUE(isRefused({"world.level.json"}));
  writeLevel("world", R"({"name": "Village_1", "level": "towns/village.level.json"})");
  EXPECT_TRUE(isRefused({"Village_1", "village"}));
  for (const std::string mode : {"embedded", "streamed"}) {
    writeLevel("towns/village", R"({"name": "Back", "level": "./../world.level.json", "mode": ")" + mode + "\"}");
    EXPECT_TRUE(isRefused({"world", "village", "->"}));
  }
}

TEST_F(JsonInput, LevelThatHoldsItselfThroughALink) {
  fs::create_directory_symlink(".", *this / "again");
  writeLevel("world", R"({"name": "Again", "level": "again/world.level.json"})");
  EXPECT_TRUE(isRefused({"world"}));
}

TEST_F(JsonInput, StrayFilesAndLinksAmongTheActors) {
  makeExternal();
  for (const std::string name :
       {".DS_Store", "._Rock.actor.json", "Rock.actor.json.bak", "Rock.actor.json~", "notes.txt"})
    write("__ExternalActors__/world/" + name, "junk");
  fs::create_directory_symlink("..", *this / "__ExternalActors__/world/up");
  fs::create_directory_symlink("self", *this / "__ExternalActors__/world/self");
  ASSERT_TRUE(cooksCleanly());
  EXPECT_EQ(actorNames(), Lines{"Rock"});
}

TEST_F(JsonInput, ActorFolderThatWasNotSynced) {
  write(map, R"({"external_actors": true})");
  EXPECT_TRUE(warnsOf({"__ExternalActors__/world"}));
}

TEST_F(JsonInput, ActorFilesOfALevelThatDoesNotAskForThem) {
  makeExternal();
  write(map, "{}");
  EXPECT_TRUE(isRefused({"external_actors"}));
}

TEST_F(JsonInput, AssetThatDoesNotExist) {
  writeLevel("world", R"({"name": "Mill", "assets": ["meshes/mil.obj"]})");
  write("meshes/mill.obj", "v");
  EXPECT_TRUE(isRefused({"Mill: needs the asset meshes/mil.obj", "did you mean \"mill.obj\"", "missing-asset"}));
  writeLevel("world", R"({"name": "Mill", "assets": ["res://mill.obj", "/Game/Mill"]})");
  EXPECT_TRUE(cooksCleanly());
}

TEST_F(JsonInput, LayerSetsWhoseNamesJoinAlike) {
  writeLevel("world",
             R"({"name": "Owl", "data_layers": ["Day", "Night"]}, {"name": "Cat", "data_layers": ["DayNight"]})",
             R"("data_layers": [{"name": "Day"}, {"name": "Night"}, {"name": "DayNight"}],)");
  ASSERT_EQ(cook().status, 0);
  EXPECT_NE(cellOf("Owl"), cellOf("Cat"));
}

TEST_F(JsonInput, LevelWithoutActors) {
  write(map, "{}");
  ASSERT_EQ(cook().status, 0);
  EXPECT_EQ(actorNames(), Lines{});
}

TEST(SampleWorlds, CookWithoutWarnings) {
  for (const std::string name : {"island", "canyon"}) {
    const ProjectFolder sample(WORLDCOOK_SOURCE_DIR "/sample_content/" + name + ".level.json");
    ASSERT_TRUE(sample.cooksCleanly());
    EXPECT_EQ(sample.query("SELECT path FROM assets WHERE coalesce(bytes, 0) = 0"), Lines{});
    EXPECT_EQ(sample.cellOf("PlayerStart"), "Persistent");
  }
}

}  // namespace
}  // namespace worldcook::testing

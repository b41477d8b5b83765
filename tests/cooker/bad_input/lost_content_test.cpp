// Status 0 means that nothing was lost.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/cooker/bad_input/project_folder.h"

namespace worldcook::testing {
namespace {

struct LostContent : ::testing::Test {
  JsonProject project;
  const std::filesystem::path actors = project.path() / "__ExternalActors__/world";

  void SetUp() override {
    project.write("world.level.json", R"({"external_actors": true})");
    project.write("__ExternalActors__/world/Well.actor.json", R"({"name": "Well"})");
  }
};

TEST_F(LostContent, AHalfSyncedProjectDoesNotReplaceAGoodDatabase) {
  ASSERT_TRUE(project.cooksCleanly());
  std::filesystem::remove(actors / "Well.actor.json");
  EXPECT_TRUE(project.isRefused({"[no-actor-folder]"}));
  std::filesystem::remove(actors);
  EXPECT_TRUE(project.isRefused({"[no-actor-folder]", "delete the old database"}));
  EXPECT_TRUE(project.isRefused({"[no-actor-folder]"}, {"--dry-run"}));
  std::filesystem::remove(project.database());
  EXPECT_TRUE(project.warnsOf({"[no-actor-folder]"}));
  EXPECT_TRUE(project.warnsOf({"[no-actor-folder]"}));
}

TEST_F(LostContent, APartitionedMapAlwaysHasActors) {
  const UnrealProject unreal;
  std::filesystem::remove(unreal / actorFilePath(unreal.package, "Rock"));
  EXPECT_TRUE(unreal.isRefused({"[no-actor-folder]"}));
}

TEST_F(LostContent, AnActorFileWithTheWrongEndingIsAnError) {
  project.write("__ExternalActors__/world/notes.txt", "to do");
  ASSERT_TRUE(project.cooksCleanly());
  project.write("__ExternalActors__/world/Barn.json", R"({"name": "Barn"})");
  EXPECT_TRUE(project.isRefused({"Barn.json", "[misplaced-actor]"}));
}

TEST_F(LostContent, ALinkThatLeadsNowhereIsAnError) {
  project.write("farm/Barn.actor.json", R"({"name": "Barn"})");
  std::filesystem::create_directory_symlink("../../farm", actors / "farm");
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_THAT(project.actorNames(), ::testing::ElementsAre("Barn", "Well"));
  std::filesystem::rename(project / "farm", project / "moved");
  EXPECT_TRUE(project.isRefused({"world/farm", "leads nowhere"}));
}

TEST_F(LostContent, AFileNameThatIsNotUtf8IsRefused) {
  project.write("__ExternalActors__/world/Caf\xE9.actor.json", R"({"name": "Cafe"})");
  EXPECT_TRUE(project.isRefused({"not UTF-8"}));
}

TEST(JsonContent, AnEmbeddedInstanceKeepsItsOwnData) {
  const JsonProject project;
  project.writeLevel(
      "world",
      R"({"name": "Inn", "class": "Inn", "level": "inn.level.json", "tags": ["rest"], "properties": {"beds": 4}},
      {"name": "Plain", "level": "inn.level.json"})");
  project.writeLevel("inn", R"({"name": "Door"})");
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_THAT(project.actorNames(), ::testing::ElementsAre("Door", "Door", "Inn"));
  EXPECT_THAT(project.query("SELECT class, tags, bytes > 0 FROM actors WHERE name = 'Inn'"),
              ::testing::ElementsAre("Inn\trest\t1"));
}

TEST(JsonContent, LayersInsideAStreamedLevelGetAWarning) {
  const JsonProject project;
  project.writeLevel("world", R"({"name": "Inn", "level": "inn.level.json", "mode": "streamed"})",
                     R"("data_layers": [{"name": "Feast"}],)");
  project.writeLevel("inn", R"({"name": "Bard", "data_layers": ["Feast"]})");
  EXPECT_TRUE(project.warnsOf({"Feast", "[streamed-layers]"}));
}

TEST(JsonContent, PropertiesAreAnyJson) {
  const JsonProject project;
  const std::string properties = R"({"far":1e999,"half":"\ud800"})";
  project.writeLevel("world", R"({"name": "Odd", "properties": )" + properties + "}");
  ASSERT_TRUE(project.cooksCleanly());
  EXPECT_THAT(project.query("SELECT bytes FROM actors"), ::testing::ElementsAre(std::to_string(properties.size())));
}

TEST(JsonContent, AnActorIsNotHintedAtItself) {
  const JsonProject project;
  project.writeLevel("world", R"({"name": "A", "references": ["B"]})");
  EXPECT_THAT(project.cook().err, ::testing::AllOf(::testing::HasSubstr("[unknown-actor]"),
                                                   ::testing::Not(::testing::HasSubstr("did you mean"))));
}

TEST(Growth, AStreamedLevelsAssetsAreStoredOnce) {
  const auto databaseBytes = [](int count) {
    const JsonProject project;
    Lines instances, props;
    for (int i = 0; i < count; ++i) {
      instances.push_back(
          fmt::format(R"({{"name": "I{0}", "tags": ["t{0}"], "level": "hall.level.json", "mode": "streamed"}})", i));
      props.push_back(fmt::format(R"({{"name": "P{0}", "assets": ["{0}.obj"]}})", i));
      project.write(fmt::format("{}.obj", i), "v");
    }
    project.writeLevel("world", fmt::format("{}", fmt::join(instances, ",")));
    project.writeLevel("hall", fmt::format("{}", fmt::join(props, ",")));
    EXPECT_TRUE(project.cooksCleanly());
    EXPECT_THAT(
        project.query(
            "SELECT count(*) FROM actor_assets JOIN actors ON id = actor_id WHERE name = 'I3' AND asset LIKE '%.obj'"),
        ::testing::ElementsAre(std::to_string(count)));
    return std::filesystem::file_size(project.database());
  };
  EXPECT_LT(databaseBytes(400), 10 * databaseBytes(40));
}

TEST(OldDatabase, OneThatCannotBeReadMayHaveHadActors) {
  JsonProject project;
  project.writeLevel("world", "", R"("external_actors": true,)");
  const std::string actor = project.write("__ExternalActors__/world/a.actor.json", R"({"name": "A"})");
  ASSERT_TRUE(project.cooksCleanly());
  std::filesystem::remove(actor);
  std::filesystem::resize_file(project.database(), 2000);
  EXPECT_TRUE(project.isRefused({"no-actor-folder", "delete the old database"}));
}

}  // namespace
}  // namespace worldcook::testing

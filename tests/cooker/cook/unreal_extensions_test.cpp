// What a project adds to a map from outside its own folder, or takes away, and the files that settle its defaults.
#include <absl/hash/internal/city.h>
#include <fmt/format.h>

#include "formats/level/digests.h"
#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

struct UnrealExtensions : ::testing::Test {
  TestProject project;

  void SetUp() override { project.folder.write("Game.uproject", R"({"Plugins": [{"Name": "Winter"},]})"); }
  void writeMain(std::vector<UnrealActor> actors) {
    project.unrealLevel({.partition = hashSet(), .externalActors = true, .actors = std::move(actors)});
  }
  void writeActor(const std::string& folder, const UnrealActor& actor) const {
    project.folder.write(fmt::format("{}/A/BC/{}.uasset", folder, actor.name), writeExternalActor("/Game/Map", actor));
  }
  Lines names() const {
    return project.query("SELECT name FROM actors WHERE class NOT LIKE '%WorldDataLayers' ORDER BY 1");
  }
};

TEST_F(UnrealExtensions, AnActorFilterLeavesOutItsLayerInThatInstanceOnly) {
  UnrealActor bare = levelInstance("Bare", "/Game/House", {30000, 0, 0});
  bare.settings.actorFilter = std::vector<FilterEntry>{{.layer = "/Game/Props.Props", .included = false}};
  writeMain({bare, levelInstance("Full", "/Game/House")});
  project.folder.write(assetFilePath("/Game/Props"), writeLayerAsset("/Game/Props", {.filterable = true}));
  project.unrealLevel({.package = "/Game/House",
                       .externalActors = true,
                       .actors = {dataLayersActor({{.instanceName = "DataLayer_A", .asset = "/Game/Props.Props"}}),
                                  {.name = "Wall"},
                                  {.name = "Vase", .settings = {.dataLayers = {{"/Game/Props.Props"}}}}}});
  project.mustCook({"--strict"});
  EXPECT_THAT(project.query("SELECT name, x FROM actors WHERE name IN ('Wall', 'Vase') ORDER BY 1, 2"),
              ElementsAre("Vase\t0", "Wall\t0", "Wall\t30000"));
  // The level's own default needs no stored filter.
  const UnrealActor layers =
      dataLayersActor({{.instanceName = "DataLayer_A", .asset = "/Game/Props.Props", .includedByDefault = false}});
  project.folder.write(actorFilePath("/Game/House", layers.name), writeExternalActor("/Game/House", layers));
  project.mustCook({"--strict"});
  EXPECT_THAT(names(), ElementsAre("Wall", "Wall"));
}

TEST_F(UnrealExtensions, AContentBundleAddsActorsToItsOwnMap) {
  writeMain({{.name = "Rock"}});
  const Guid bundle = guidOf("Winter");
  const std::string folder = "Mods/Winter/Content/__ExternalActors__/ContentBundle/" + toString(bundle);
  project.folder.write("Mods/Winter/Winter.uplugin", "{}");
  writeActor(folder + "/Map", {.name = "Snowman", .settings = {.contentBundle = bundle}});
  writeActor(folder + "/Other/Map", {.name = "Stranger", .settings = {.contentBundle = bundle}});
  project.mustCook({"--strict"});
  EXPECT_THAT(names(), ElementsAre("Rock", "Snowman"));
  EXPECT_THAT(project.cellOf("Snowman"), ::testing::StartsWith(project.cellOf("Rock") + "_"));
}

TEST_F(UnrealExtensions, AnExternalLayerAddsActorsFromTheProjectAndFromPlugins) {
  writeMain({{.name = "Rock"}});
  for (const auto& [mount, layer] : {std::pair{"", "Fair"}, {"Plugins/Winter/", "Snow"}}) {
    const std::string package = fmt::format("/Game/{}", layer), asset = fmt::format("{}.{}", package, layer);
    const std::string folder = fmt::format("{}Content/__ExternalActors__/EDL/1A/Game/", mount);
    project.folder.write(assetFilePath(package), writeLayerAsset(package, {.runtime = true, .external = true}));
    UnrealActor layers = dataLayersActor({{.instanceName = fmt::format("DataLayer_{}", layer), .asset = asset}});
    layers.name += layer;
    writeActor(folder + "Map", layers);
    writeActor(folder + "Map", {.name = fmt::format("{}Tent", layer), .settings = {.externalDataLayer = asset}});
    writeActor(folder + "Other/Map", {.name = "Stranger", .settings = {.externalDataLayer = asset}});
  }
  project.folder.write("Plugins/Winter/Winter.uplugin", "{}");
  project.mustCook({"--strict"});
  EXPECT_THAT(project.query("SELECT data_layers FROM actors WHERE name LIKE '%Tent' ORDER BY name"),
              ElementsAre("Fair", "Snow"));
  EXPECT_THAT(names(), ElementsAre("FairTent", "Rock", "SnowTent"));
}

TEST_F(UnrealExtensions, TheMapsBesideAWorldCompositionAreItsTilesWithAllTheirActors) {
  project.unrealLevel({.package = "/Game/World/Main", .actors = {{.name = "Sun"}}, .worldComposition = true});
  project.unrealLevel({.package = "/Game/World/East/Tile",
                       .actors = {{.name = "Oak"}, {.name = "Sky", .settings = {.mainWorldOnly = true}}}});
  project.unrealLevel({.package = "/Game/World/East/Tile_LOD1", .actors = {{.name = "StandIn"}}});
  project.unrealLevel({.package = "/Game/Elsewhere", .actors = {{.name = "Stranger"}}});
  project.mustCook({"--strict", "--grid", "MainGrid:12800:25600"});
  EXPECT_THAT(names(), ElementsAre("Oak", "Sky", "Sun"));
}

TEST_F(UnrealExtensions, AMapThatIsNotPartitionedGetsNoWarningAboutStreaming) {
  project.unrealLevel(
      {.actors = {{.name = "Dome", .references = {guidOf("Sun")}, .settings = {.dataLayers = {{"Gone"}}}},
                  {.name = "Sun", .settings = {.spatiallyLoaded = false}}}});
  project.mustCook({"--strict", "--grid", "MainGrid:12800:25600"});
  EXPECT_EQ(project.cellOf("Dome"), "Persistent");
}

TEST_F(UnrealExtensions, BundleNamesUseCityHash) {
  for (const char* name : {"A", "B", "C"}) {
    const Guid guid = guidOf(name);
    EXPECT_EQ(cityHash64(guid), absl::hash_internal::CityHash64(reinterpret_cast<const char*>(&guid), sizeof guid));
  }
}

TEST_F(UnrealExtensions, AProjectClassIsInDoubtOnlyIfItsSourceMentionsAMember) {
  writeMain({{.name = "Chest", .settings = {.nativeClass = "/Script/Game.Chest"}},
             {.name = "Rules", .settings = {.nativeClass = "/Script/Game.Rules"}},
             {.name = "Film", .settings = {.nativeClass = "/Script/LevelSequence.LevelSequenceActor"}},
             {.name = "Camera", .settings = {.nativeClass = "/Script/Engine.CameraActor"}}});
  project.folder.write("Source/Game/Chest.h",
                       "UCLASS() class GAME_API AChest : public AActor {}; // bIsSpatiallyLoaded\n");
  project.folder.write("Source/Game/Rules.h", "UCLASS() class ARules final : public AInfo {};\n");
  project.mustCook({"--strict"});
  EXPECT_THAT(project.query("SELECT name FROM actors WHERE cell = 'Persistent' ORDER BY 1"),
              ElementsAre("Film", "Rules"));
  project.folder.write("Source/Game/Chest.cpp", "AChest::AChest() { bIsSpatiallyLoaded = false; }\n");
  EXPECT_THAT(project.mustCook().err, ::testing::ContainsRegex("Chest.cpp.*assumed-defaults"));
}

TEST_F(UnrealExtensions, CoreRedirectsFindARenamedBlueprint) {
  writeMain({{.name = "Bell", .settings = {.blueprintClass = "/Old/BP_Bell.BP_Bell_C"}}});
  project.folder.write("Plugins/Winter/Winter.uplugin", "{}");
  project.folder.write("Plugins/Winter/Content/BP_Bell.uasset",
                       writeBlueprint({.package = "/Winter/BP_Bell", .defaults = {.spatiallyLoaded = false}}));
  project.folder.write(
      "Config/DefaultEngine.ini",
      "[CoreRedirects]\n+PackageRedirects=(OldName=\"/Old/\", NewName=\"/Winter/\", MatchSubstring=true)\n");
  project.mustCook({"--strict"});
  EXPECT_EQ(project.cellOf("Bell"), "Persistent");
}

TEST_F(UnrealExtensions, AFileThatIsTooDeepOrNoActorIsReported) {
  writeMain({{.name = "Rock"}});
  writeActor("Content/__ExternalActors__/Map/Moved", {.name = "Tree"});
  EXPECT_THAT(project.mustCook().err, HasSubstr("[misplaced-actor]"));
  EXPECT_THAT(names(), ElementsAre("Rock", "Tree"));
  project.folder.write(actorFilePath("/Game/Map", "Rock"), writeLayerAsset("/Game/Night", {}));
  EXPECT_THAT(project.cook().err, HasSubstr("not an actor"));
}

TEST_F(UnrealExtensions, ConsoleVariablesFollowTheRulesOfIniFiles) {
  writeMain({{.name = "Rock"}, {.name = "Far", .location = {900000, 0, 0}}});
  const auto serverStreams = [&](const std::string& ini) {
    project.folder.write("Config/DefaultEngine.ini",
                         fmt::format(fmt::runtime(ini), "wp.Runtime.EnableServerStreaming"));
    project.mustCook();
    const auto at = [&](const char* place) {
      return runWorldcook({"stream", project.database, "--server", "--at", place}).out;
    };
    return at("0,0").find("X70") == std::string::npos && at("900000,0").find("X70") != std::string::npos;
  };
  EXPECT_TRUE(serverStreams("[ConsoleVariables]\r+{0}=1\r"));
  EXPECT_TRUE(serverStreams("[ConsoleVariables]\n{0}=1\n[SystemSettings]\n{0}=0\n"));
  EXPECT_FALSE(serverStreams("[/Script/Engine.Engine]\n{0}=1\n"));
  EXPECT_FALSE(serverStreams("[ConsoleVariables]\n{0}=2\n"));
  project.folder.write("Config/DefaultEngine.ini", "<<<<<<< ours\nA=0\n=======\nA=1\n>>>>>>> theirs\n");
  EXPECT_EQ(project.cook().status, 1);
}

}  // namespace
}  // namespace worldcook::testing

// Fix-ups, clusters and data layers.
#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

const std::string kLayers =
    R"("data_layers": [{"name": "Quest"}, {"name": "Night"}, {"name": "Notes", "editor_only": true},
    {"name": "Glow", "parent": "Night", "initial_state": "activated", "load_filter": "client_only"}])";

TEST(FixUps, SpreadAlongAChainOfReferences) {
  TestProject project;
  project.jsonLevel(
      "keep", {R"({"name": "Door", "references": ["Switch"]})", R"({"name": "Switch", "references": ["Manager"]})",
               R"({"name": "Manager", "spatially_loaded": false})", R"({"name": "Rock"})"});
  EXPECT_THAT(project.mustCook().err, HasSubstr("keep.level.json: warning: Switch: refers to Manager"));
  EXPECT_THAT(project.query("SELECT name FROM actors WHERE cell = 'Persistent' ORDER BY 1"),
              ElementsAre("Door", "Manager", "Switch"));
  EXPECT_THAT(project.reasonsOf("Door"), ElementsAre("reference-spatial Switch"));
  EXPECT_THAT(project.reasonsOf("Switch"), ElementsAre("reference-spatial Manager"));
  EXPECT_THAT(project.reasonsOf("Manager"), ElementsAre("set-non-spatial"));
  EXPECT_THAT(project.diagnosticCodes(), ElementsAre("spatial-mismatch"));
}

TEST(FixUps, TakeAllLayersFromBothEndsEvenOfASubset) {
  TestProject project;
  project.jsonLevel("keep",
                    {R"({"name": "Chest", "data_layers": ["Quest"], "references": ["Key"]})",
                     R"({"name": "Key", "data_layers": ["Quest", "Night"]})",
                     R"({"name": "Torch", "data_layers": ["Glow", "Quest"]})"},
                    kLayers);
  project.mustCook();
  EXPECT_THAT(project.query("SELECT name FROM cells"), ElementsAre("MainGrid_L0_X0_Y0"));
  EXPECT_THAT(project.reasonsOf("Key"), ElementsAre("reference-layers Chest Night,Quest"));
  EXPECT_THAT(project.reasonsOf("Torch"), ElementsAre("mixed-load-filters Glow,Quest"));
}

TEST(FixUps, SendActorsOnTwoGridsToTheDefaultOne) {
  TestProject project;
  project.jsonLevel("keep",
                    {R"({"name": "Tower", "grid": "far", "references": ["Bell"]})",
                     R"({"name": "Bell", "grid": "Fine"})", R"({"name": "Peak", "grid": "Far"})",
                     R"({"name": "Rope", "grid": "Main", "references": ["Hook"]})", R"({"name": "Hook"})"},
                    R"("partition": {"grids": [{"name": "Main"}, {"name": "Far"}, {"name": "Fine"}]})");
  project.mustCook();
  EXPECT_THAT(project.query("SELECT name, actor_count FROM cells"), ElementsAre("Main_L0_X0_Y0\t4", "Far_L0_X0_Y0\t1"));
  EXPECT_THAT(project.diagnosticCodes(), ElementsAre("grid-mismatch"));
}

TEST(FixUps, ChangeTheParentOnlyBefore54) {
  const UnrealActor cart{.name = "Cart", .location = {3000, 3000, 0}};
  const UnrealActor lamp{.name = "Lamp", .parent = &cart, .settings = {.spatiallyLoaded = false}};
  TestProject project;
  project.unrealLevel({.version = kUe53, .partition = spatialHash(), .externalActors = true, .actors = {cart, lamp}});
  project.mustCook({"--engine", "5.3"});
  EXPECT_THAT(project.query("SELECT name FROM cells"), ElementsAre("Persistent"));
  project.mustCook({"--engine", "5.4"});
  EXPECT_THAT(project.query("SELECT name FROM cells"), ElementsAre("MainGrid_L0_X0_Y0"));
  EXPECT_THAT(project.reasonsOf("Lamp"), ElementsAre("attached Cart spatial"));
}

TEST(FixUps, IgnoreReferencesThatNeverReachAGame) {
  const Vec3 far{100000, 100, 100};
  TestProject project;
  project.unrealLevel({.partition = hashSet(),
                       .externalActors = true,
                       .actors = {{.name = "Sign",
                                   .location = {100, 100, 100},
                                   .references = {guidOf("Gone"), guidOf("Note"), guidOf("Sun")},
                                   .editorOnlyReferences = {guidOf("Sun")}},
                                  {.name = "Note", .location = far, .settings = {.editorOnly = true}},
                                  {.name = "Sun", .settings = {.spatiallyLoaded = false, .runtimeOnly = true}},
                                  {.name = "Fog", .bounds = Box{}},
                                  {.name = "Gate", .location = far},
                                  {.name = "Stray", .location = far, .settings = {.grid = "Nowhere"}}},
                       .referencedActors = {guidOf("Gate")}});
  project.mustCook();
  EXPECT_THAT(project.query("SELECT cell, actor FROM placements"),
              ElementsAre("MainGrid_L0_X0_Y0\tSign", "MainGrid_L0_X7_Y0\tStray", "Persistent\tFog", "Persistent\tGate",
                          "Persistent\tSun"));
  EXPECT_THAT(project.diagnosticCodes(), ElementsAre("map-reference", "missing-reference", "unknown-grid"));
  EXPECT_THAT(project.reasonsOf("Fog"), ElementsAre("no-bounds"));
}

TEST(Clusters, ArePlacedByTheBoxAroundAllMembers) {
  TestProject project;
  project.jsonLevel("keep", {R"({"name": "Lever", "location": [1000, 1000, 0], "references": ["Gate"]})",
                             R"({"name": "Gate", "location": [41000, 1000, 0]})"});
  project.mustCook();
  EXPECT_THAT(project.query("SELECT cell, actor_count, min_x, max_x FROM clusters"),
              ElementsAre("MainGrid_L2_X0_Y0\t2\t1000\t41000"));
  EXPECT_THAT(project.query("SELECT a.name, t.name FROM actor_references r JOIN actors a ON a.guid = r.actor "
                            "JOIN actors t ON t.guid = r.target"),
              ElementsAre("Lever\tGate"));
}

TEST(DataLayers, GiveASquareOneCellForEachSet) {
  TestProject project;
  project.jsonLevel("keep",
                    {R"({"name": "A", "data_layers": ["Notes"]})", R"({"name": "B", "data_layers": ["quest"]})",
                     R"({"name": "C", "data_layers": ["Night"]})",
                     R"({"name": "D", "data_layers": ["Quest", "Night"]})", R"({"name": "E", "data_layers": ["Glow"]})",
                     R"({"name": "Moon", "data_layers": ["Night"], "spatially_loaded": false})"},
                    kLayers);
  project.mustCook();
  // The hashes are zlib's CRC-32 of the names in UTF-32LE.
  EXPECT_THAT(
      project.query("SELECT a.name, cell, a.data_layers, spatial, always_loaded FROM actors a JOIN cells c ON c.name = "
                    "cell ORDER BY 1"),
      ElementsAre("A\tMainGrid_L0_X0_Y0\t\t1\t0", "B\tMainGrid_L0_X0_Y0_d6CC07F57\tQuest\t1\t0",
                  "C\tMainGrid_L0_X0_Y0_d7C76FAE7\tNight\t1\t0", "D\tMainGrid_L0_X0_Y0_d60038508\tNight,Quest\t1\t0",
                  "E\tMainGrid_L0_X0_Y0_dED474E61\tGlow\t1\t0", "Moon\tMainGrid_L-1_X0_Y0_d7C76FAE7\tNight\t0\t0"));
  EXPECT_THAT(project.query("SELECT * FROM data_layers WHERE name = 'Glow'"),
              ElementsAre("Glow\tNight\t1\tactivated\tclient_only"));
}

struct LayeredWorld : TestProject {
  static constexpr const char* kInstance = "DataLayer_0123456789ABCDEF0123456789ABCDEF";
  LayerDefinition night{
      .instanceName = kInstance, .asset = "/Game/Night.Night", .initialState = StreamingState::Loaded};

  void write(const UnrealVersion& version, const UnrealActor& layers, const std::string& entry, bool streaming = true) {
    PartitionSettings partition = spatialHash();
    partition.streamingEnabled = streaming;
    unrealLevel(
        {.version = version,
         .partition = partition,
         .externalActors = true,
         .actors = {layers, {.name = "Owl", .location = {900, 900, 0}, .settings = {.dataLayers = Lines{entry}}}}});
    folder.write(assetFilePath("/Game/Night"), writeLayerAsset("/Game/Night", {.runtime = true}, version));
  }
};

TEST(DataLayers, ComeFromAssetsFrom50InstancesOrFromTheirOwnFiles) {
  LayeredWorld withAsset, old, external;
  withAsset.write(kUe53, dataLayersActor({withAsset.night}), "/Game/Night.Night");
  old.write(kUe50,
            dataLayersActor({{.instanceName = LayeredWorld::kInstance,
                              .name = "Night",
                              .runtime = true,
                              .initialState = StreamingState::Loaded}}),
            LayeredWorld::kInstance);
  UnrealActor actor = dataLayersActor({});
  actor.parts.layersAreExternal = true;
  external.write(kUe55, actor, "/Game/Night.Night");
  external.folder.write(objectFilePath("/Game/Map", "Night"), writeExternalLayer("/Game/Map", external.night, kUe55));
  for (const LayeredWorld* world : {&withAsset, &old, &external}) {
    world->mustCook();
    EXPECT_EQ(world->cellOf("Owl"), "MainGrid_L0_X0_Y0_DL58DDD29E");
    EXPECT_THAT(world->query("SELECT name, runtime, initial_state FROM data_layers"), ElementsAre("Night\t1\tloaded"));
  }
}

TEST(DataLayers, StillMakeCellsWithStreamingDisabled) {
  LayeredWorld world;
  world.write(kUe53, dataLayersActor({world.night}), "/Game/Night.Night", false);
  world.mustCook();
  EXPECT_THAT(world.query("SELECT name, spatial FROM cells"),
              ElementsAre("Persistent\t0", "MainGrid_L0_X0_Y0_DL58DDD29E\t0"));
}

TEST(DataLayers, NeedTheirAssets) {
  LayeredWorld world;
  world.write(kUe53, dataLayersActor({world.night}), "/Game/Night.Night");
  std::filesystem::remove(world.folder / assetFilePath("/Game/Night"));
  const Outcome outcome = world.cook();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("/Game/Night is not in the project"));
}

TEST(TypedNames, AreAllReportedInOneRun) {
  for (const bool external : {false, true}) {
    TestProject project;
    project.jsonLevel("keep",
                      {R"({"name": "Mill", "grid": "MainGird"})", R"({"name": "Owl", "data_layers": ["Nihgt"]})",
                       R"({"name": "Sail", "parent": "Mil"})", R"({"name": "Rope", "references": ["Nobody"]})",
                       R"({"name": "MILL"})"},
                      kLayers, external);
    const Outcome outcome = project.cook();
    EXPECT_EQ(outcome.status, 1);
    for (const char* text : {"did you mean \"Night\"? [unknown-layer]", "its parent \"Mil\"",
                             "its reference \"Nobody\"", "[duplicate-name]"}) {
      EXPECT_THAT(outcome.err, HasSubstr(text));
    }
    EXPECT_FALSE(std::filesystem::exists(project.database));
    EXPECT_EQ(project.cook({"--keep-going"}).status, 1);
    EXPECT_THAT(project.query("SELECT count(*) FROM actors"), ElementsAre("4"));
  }
}

}  // namespace
}  // namespace worldcook::testing

// Tags, level instances and classic sublevels.
#include <fmt/format.h>

#include "formats/unreal/descriptor/actors_tag.h"
#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

constexpr const char* kLevelsQuery = "SELECT name, descriptors, embedded_count, streamed_count FROM levels ORDER BY 1";

UnrealMap mainMap(std::vector<UnrealActor> actors, const std::vector<Grid>& grids = {{"MainGrid"}}) {
  return {.partition = hashSet(grids), .externalActors = true, .actors = std::move(actors)};
}

TEST(Instances, MoveActorsByThePivotAndThenTheTransform) {
  TestProject project;
  UnrealActor instance = levelInstance("House_1", "/Game/House", {10000, 20000, 0});
  instance.rotation = {0, 90, 0};
  instance.scale = {2, 2, 2};
  project.unrealLevel(mainMap({instance}));
  project.unrealLevel({.package = "/Game/House",
                       .externalActors = true,
                       .actors = {{.name = "Wall", .bounds = Box{{100, 0, 0}, {300, 100, 50}}},
                                  {.name = "Preview", .settings = {.mainWorldOnly = true}}},
                       .pivotOffset = {-100, 0, 0}});
  project.mustCook();
  EXPECT_THAT(project.query("SELECT actor FROM placements"), ElementsAre("/Game/House:Wall"));
  EXPECT_THAT(project.query("SELECT round(x), round(y), round(min_x), round(min_y), round(min_z), round(max_x), "
                            "round(max_y), round(max_z) FROM actors"),
              ElementsAre("10000\t19800\t9800\t20000\t0\t10000\t20400\t100"));
}

TEST(Instances, GiveTheEditorsIds) {
  TestProject project;
  project.jsonLevel("town",
                    {R"({"name": "A", "guid": "11111111222222223333333344444444", "level": "house.level.json"})"});
  project.jsonLevel("house", {R"({"name": "B", "guid": "AAAAAAAABBBBBBBBCCCCCCCCDDDDDDDD"})"});
  project.mustCook();
  EXPECT_THAT(project.query("SELECT guid FROM instances"), ElementsAre("B4EA659F56B03BF1E840FD95D295115C"));
  EXPECT_THAT(project.query("SELECT guid FROM actors"), ElementsAre("ABBB3BB488EDD2BB4DD2E178C93B3897"));
}

TEST(Instances, HandDownLayersAndSpatialLoading) {
  TestProject project;
  project.jsonLevel("world", {R"({"name": "Town", "level": "town.level.json", "data_layers": ["Town"]})"},
                    R"("data_layers": [{"name": "Town"}, {"name": "Night"}])");
  project.jsonLevel(
      "town",
      {R"({"name": "Lights", "level": "lights.level.json", "data_layers": ["Night"], "spatially_loaded": false})"});
  project.jsonLevel("lights", {R"({"name": "Lamp"})"});
  project.mustCook({"--engine", "5.4"});
  EXPECT_THAT(project.query("SELECT spatial, data_layers FROM cells"), ElementsAre("0\tNight,Town"));
  EXPECT_THAT(project.reasonsOf("Lamp"),
              ElementsAre("instance-non-spatial 1", "instance-layers 1", "instance-layers 0"));
  project.mustCook({"--engine", "5.1"});
  EXPECT_THAT(project.query("SELECT spatial FROM cells"), ElementsAre("1"));
}

TEST(Instances, LetAnInnerGridCountIn54And55AndFrom58) {
  TestProject project;
  project.jsonLevel("world",
                    {R"({"name": "Plain", "level": "house.level.json"})",
                     R"({"name": "Named", "level": "house.level.json", "grid": "Far", "location": [50000, 0, 0]})"},
                    R"("partition": {"grids": [{"name": "Main"}, {"name": "Far"}, {"name": "Fine"}]})");
  project.jsonLevel("house", {R"({"name": "Cup", "grid": "Fine"})"});
  for (const auto& [engine, grid] :
       {std::pair{"5.3", "Main"}, {"5.4", "Fine"}, {"5.5", "Fine"}, {"5.6", "Main"}, {"5.8", "Fine"}}) {
    project.mustCook({"--engine", engine});
    EXPECT_THAT(project.query("SELECT grid FROM cells ORDER BY x"), ElementsAre(grid, "Far")) << engine;
  }
}

TEST(Instances, WarnOfOverridesOnlyWhereTheProjectAllowsThemAndKeepPackedActorsWhole) {
  TestProject project;
  UnrealActor varied = levelInstance("Varied", "/Game/House");
  varied.settings.hasPropertyOverrides = true;
  project.unrealLevel(
      mainMap({varied,
               {.name = "Extra", .settings = {.contentBundle = guidOf("Bundle")}},
               {.name = "Packed",
                .settings = {.nativeClass = "/Script/Engine.PackedLevelActor", .instancedLevel = "/Game/House"}}}));
  project.unrealLevel({.package = "/Game/House", .actors = {{.name = "Wall"}}});
  project.mustCook();
  EXPECT_THAT(project.query("SELECT actor FROM placements ORDER BY 1"),
              ElementsAre("/Game/House:Wall", "Extra", "Packed"));
  EXPECT_THAT(project.diagnosticCodes(), IsEmpty());
  project.folder.write("Config/DefaultEngine.ini",
                       "[/Script/Engine.LevelInstanceSettings]\nPropertyOverridePolicyClass=/Script/Game.Policy\n");
  project.mustCook();
  EXPECT_THAT(project.diagnosticCodes(), ElementsAre("property-overrides"));
}

TEST(Instances, ReportCyclesAndMissingLevelsWithTheirChains) {
  TestProject project;
  project.jsonLevel("world",
                    {R"({"name": "A", "level": "town.level.json"})", R"({"name": "B", "level": "town.level.json"})"});
  project.jsonLevel("town", {R"({"name": "Back", "level": "world.level.json"})",
                             R"({"name": "Lost", "level": "inn.level.json"})", R"({"name": "Well"})"});
  const Outcome outcome = project.cook({"--keep-going"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("world -> town -> world"));
  EXPECT_THAT(outcome.err, HasSubstr("world -> town -> inn.level.json"));
  EXPECT_THAT(project.query("SELECT actor FROM placements"), ElementsAre("town:Well", "town:Well"));
}

TEST(Instances, AreValidatedOnceHoweverOftenTheyArePlaced) {
  TestProject project;
  Lines houses(1000);
  for (std::size_t i = 0; i < houses.size(); ++i)
    houses[i] = fmt::format(R"({{"name": "H{}", "level": "house.level.json"}})", i);
  project.jsonLevel("town", houses);
  project.jsonLevel("house",
                    {R"({"name": "Door", "references": ["Lock"]})", R"({"name": "Lock", "spatially_loaded": false})"});
  project.mustCook();
  EXPECT_THAT(project.diagnosticCodes(), ElementsAre("spatial-mismatch"));
  EXPECT_THAT(project.query("SELECT count(DISTINCT guid), count(DISTINCT cluster) FROM actors"),
              ElementsAre("2000\t1000"));
}

TEST(StreamedInstances, StoreTheirLevelOnceAndLoadItUnderEachTransform) {
  TestProject project;
  project.jsonLevel(
      "world",
      {R"({"name": "East", "level": "cave.level.json", "mode": "streamed", "location": [50000, 0, 0]})",
       R"({"name": "West", "level": "cave.level.json", "mode": "streamed", "location": [-50000, 0, 0], "scale": [2, 2, 2]})"});
  project.jsonLevel("cave", {R"({"name": "Shrine", "level": "shrine.level.json", "location": [1000, 0, 0]})"},
                    R"("pivot_offset": [0, 10, 0])");
  project.jsonLevel(
      "shrine",
      {R"({"name": "Idol", "location": [0, 100, 0], "extent": [5, 5, 5], "assets": ["idol.glb"], "properties": {"cursed": true}})"});
  project.folder.write("idol.glb", "glTF");
  project.mustCook();
  EXPECT_THAT(project.query(kLevelsQuery),
              ElementsAre("cave\tproduced tag\t0\t2", "shrine\tproduced tag\t1\t0", "world\tproduced tag\t0\t0"));
  EXPECT_THAT(project.query("SELECT name, min_x, max_y FROM actors ORDER BY 1"),
              ElementsAre("East\t50995\t115", "West\t-48010\t230"));
  EXPECT_THAT(project.query("SELECT DISTINCT asset FROM actor_assets"), ElementsAre("idol.glb"));
  Lines idols;
  for (const auto& [guid, actor] : streamEverything(project.database)) {
    if (actor.name == "Idol") idols.push_back(fmt::format("{} {} {}", actor.location.x, actor.location.y, actor.data));
  }
  EXPECT_THAT(idols, ::testing::UnorderedElementsAre(R"(51000 110 {"cursed":true})", R"(-48000 220 {"cursed":true})"));
}

TEST(Tags, AreProducedForAnUntaggedLevelUnlessItIsKept) {
  TestProject project;
  project.unrealLevel(mainMap({levelInstance("Old", "/Game/Old"), levelInstance("New", "/Game/New")}));
  const std::vector<UnrealActor> actors = {{.name = "Near", .location = {100, 100, 0}},
                                           {.name = "Far", .location = {90000, 100, 0}}};
  project.unrealLevel({.package = "/Game/Old", .version = kUe53, .actors = actors});
  project.unrealLevel({.package = "/Game/New", .actors = actors});

  EXPECT_THAT(project.mustCook().out, HasSubstr("would stream them whole): /Game/Old\n"));
  EXPECT_THAT(project.query(kLevelsQuery),
              ElementsAre("/Game/Map\texternal\t0\t0", "/Game/New\tsaved tag\t1\t0", "/Game/Old\tproduced tag\t1\t0"));
  EXPECT_THAT(project.query("SELECT name, actor_count FROM cells"),
              ElementsAre("MainGrid_L0_X0_Y0\t2", "MainGrid_L0_X7_Y0\t2"));

  EXPECT_THAT(project.mustCook({"--keep-untagged"}).out, Not(HasSubstr("/Game/Old")));
  EXPECT_THAT(project.query(kLevelsQuery),
              ElementsAre("/Game/Map\texternal\t0\t0", "/Game/New\tsaved tag\t1\t0", "/Game/Old\tnone\t0\t1"));
  EXPECT_THAT(project.query("SELECT name FROM actors ORDER BY 1"), ElementsAre("Far", "Near", "Old"));
  EXPECT_EQ(streamEverything(project.database).size(), 5);
}

TEST(Tags, MarkBoundsThatAreOnlyPartlyKnown) {
  TestProject project;
  project.unrealLevel(
      {.version = kUe427,
       .actors = {{.name = "Rock", .mesh = "/Game/Rock.Rock"}, {.name = "Tree", .mesh = "/Game/Lost.Lost"}}});
  project.folder.write(assetFilePath("/Game/Rock"), writeMesh("/Game/Rock", Box::around({}, {70, 70, 70})));
  const char* query = "SELECT name, max_x, bounds_estimated FROM actors ORDER BY 1";
  const Outcome outcome = project.mustCook();
  EXPECT_THAT(outcome.out, HasSubstr("estimated for 1 actor"));
  EXPECT_THAT(outcome.err, HasSubstr("not partitioned, so it is cooked on the default grid"));
  EXPECT_THAT(project.query(query), ElementsAre("Rock\t70\t0", "Tree\t1000\t1"));
  project.mustCook({"--bounds-pad", "250", "--grid", "Coarse:50000:90000"});
  EXPECT_THAT(project.query(query), ElementsAre("Rock\t70\t0", "Tree\t250\t1"));
  EXPECT_THAT(project.query("SELECT name, cell_size, loading_range FROM grids"), ElementsAre("Coarse\t50000\t90000"));
}

TEST(Tags, ArePrintedAsTheyAreSavedOrDerived) {
  TestProject project;
  const UnrealActor cart{.name = "Cart", .location = {500, 0, 0}};
  project.unrealLevel({.version = kUe55, .actors = {{.name = "Wheel", .location = {0, 40, 0}, .parent = &cart}, cart}});
  const std::string before = project.folder.read(mapFilePath("/Game/Map"));
  const std::string saved = runWorldcook({"tag", project.map}).out;
  EXPECT_THAT(before, HasSubstr(saved.substr(0, saved.size() - 1)));
  EXPECT_EQ(unreal::splitTag(saved).size(), 2);
  EXPECT_EQ(runWorldcook({"tag", project.map, "--derive", "--format", "csv"}).out,
            runWorldcook({"tag", project.map, "--format", "csv"}).out);
  EXPECT_EQ(project.folder.read(mapFilePath("/Game/Map")), before);
}

TEST(Tags, OfJsonLevelsHoldLinksAndAnyLettersButNoSeparator) {
  TestProject project;
  project.jsonLevel("mill", {R"({"name": "Flügel", "parent": "水車"})", R"({"name": "水車"})"});
  const std::string tag = runWorldcook({"tag", project.map}).out;
  ActorDescriptor sail, mill;
  const auto entries = unreal::splitTag(std::string_view(tag).substr(0, tag.size() - 1));
  ASSERT_EQ(entries.size(), 2);
  unreal::decodeTagEntry(entries[0], sail);
  unreal::decodeTagEntry(entries[1], mill);
  EXPECT_EQ(sail.name, "Flügel");
  EXPECT_EQ(sail.parent, mill.guid);
  EXPECT_THAT(sail.references, ElementsAre(mill.guid));

  project.jsonLevel("mill", {R"({"name": "Salt, pepper"})"});
  for (const Outcome& outcome : {runWorldcook({"tag", project.map}), project.cook()}) {
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("Salt, pepper"));
  }
}

TEST(Sublevels, AreEmbeddedAndGetALayerIfTheGameLoadsThem) {
  TestProject project;
  project.unrealLevel({.version = kUe50,
                       .sublevels = {{"/Game/Art", {.location = {20000, 0, 0}}, true},
                                     {"/Game/Maps/Boss", {}, false, StreamingState::Activated}}});
  project.unrealLevel(
      {.package = "/Game/Art", .version = kUe50, .actors = {{.name = "Statue", .location = {100, 100, 0}}}});
  project.unrealLevel(
      {.package = "/Game/Maps/Boss", .version = kUe50, .actors = {{.name = "Dragon", .location = {100, 100, 0}}}});
  for (const Lines& options : {Lines{}, Lines{"--keep-untagged"}}) {
    project.mustCook(options);
    EXPECT_THAT(project.query("SELECT name, x, data_layers FROM actors ORDER BY 1"),
                ElementsAre("Dragon\t100\tBoss", "Statue\t20100\t"));
    EXPECT_THAT(project.query("SELECT name, runtime, initial_state FROM data_layers"),
                ElementsAre("Boss\t1\tactivated"));
  }
}

}  // namespace
}  // namespace worldcook::testing

// What a cook takes from an Unreal project beyond the descriptors, and what it stores.
#include <fmt/format.h>

#include "formats/database/cell_database.h"
#include "formats/unreal/files/map_file.h"
#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

UnrealActor actorOf(const std::string& name, const std::string& nativeClass, const std::string& blueprint = "") {
  return {.name = name, .location = {900, 900, 0}, .settings = {nativeClass, blueprint}};
}

TEST(Payload, ReadThroughTheRuntimeEqualsTheSource) {
  for (const UnrealVersion& version : kUe5Versions) {
    TestProject project;
    std::vector<UnrealActor> actors(12);
    for (std::size_t i = 0; i < actors.size(); ++i) {
      // Small ones are held, large ones are read again, and the largest fill several blocks of one cell.
      actors[i] = {
          .name = fmt::format("Rock_{}", i), .location = {i < 9 ? 9000.0 * i : 100, 700, 0}, .fileBytes = i * i * 6000};
    }
    project.unrealLevel({.version = version, .partition = spatialHash(), .externalActors = true, .actors = actors});
    project.mustCook({"--compression", "1"});
    const auto streamed = streamEverything(project.database);
    ASSERT_EQ(streamed.size(), actors.size()) << version.name;
    for (const UnrealActor& actor : actors) {
      EXPECT_TRUE(streamed.at(guidOf(actor)).data == project.folder.read(actorFilePath("/Game/Map", actor.name)))
          << version.name;
      EXPECT_EQ(streamed.at(guidOf(actor)).location, actor.location) << version.name;
    }
  }
}

TEST(Payload, OfInsideActorsAndTheirLevelMakeUpTheWholeMap) {
  TestProject project;
  project.unrealLevel({.actors = {{.name = "Inn", .data = "innkeeper"},
                                  {.name = "Mill", .location = {90000, 0, 0}, .data = "miller"}}});
  project.mustCook();
  CellDatabase database(project.database);
  BlockScratch scratch;
  std::string map(database.readBlock(database.index().levels.at(0).sharedBlocks.first, scratch).bytes());
  EXPECT_THAT(map, Not(HasSubstr("miller")));
  unreal::RestoredMap restored(map);
  for (const auto& [guid, actor] : streamEverything(project.database)) restored.restore(actor.data);
  map = restored.package().bytes();
  EXPECT_TRUE(map == project.folder.read(mapFilePath("/Game/Map")));
}

TEST(Payload, OfALevelWithActorsBothInsideAndOutsideIsAllThere) {
  TestProject project;
  project.map = project.folder.write(
      mapFilePath("/Game/Map"), writeMap({.externalActors = true, .actors = {{.name = "Inn", .data = "innkeeper"}}}));
  for (const char* data : {"miller", "baker"}) {
    project.folder.write(actorFilePath("/Game/Map", "Mill"),
                         writeExternalActor("/Game/Map", {.name = "Mill", .data = data}));
    project.mustCook();
    const auto streamed = streamEverything(project.database);
    EXPECT_THAT(streamed.at(guidOf("Inn")).data, HasSubstr("innkeeper"));
    EXPECT_THAT(streamed.at(guidOf("Mill")).data, HasSubstr(data));
  }
}

TEST(DryRun, GivesTheCellsOfAFullCookFromHeadersAlone) {
  const UnrealActor cart{.name = "Cart", .location = {90000, 900, 0}, .fileBytes = 90000};
  UnrealActor grid = gridInfoActor({"Far", 51200});
  grid.fileBytes = 90000;
  UnrealActor peak{
      .name = "Peak", .location = {110000, 900, 0}, .label = std::string(40000, 'x'), .settings = {.grid = "Far"}};
  TestProject project;
  project.unrealLevel(
      {.version = kUe53, .partition = spatialHash(), .externalActors = true, .actors = {cart, grid, peak}});
  for (const char* counts : {"3 actors in 3 cells", "4 actors in 3 cells"}) {
    EXPECT_THAT(project.mustCook({"--dry-run"}).out, HasSubstr(counts));
    EXPECT_EQ(project.mustCook({"--dry-run"}).err, "");
    // Placed by its old parent's transform. Without that, their cluster would cross an axis and join `Persistent`.
    project.folder.write(actorFilePath("/Game/Map", "Lamp"),
                         writeExternalActor("/Game/Map", {.name = "Lamp", .parent = &cart}, kUe56));
  }
  const std::string file = actorFilePath("/Game/Map", "Cart");
  // The child comes from the cache now, and only its parent is read.
  project.mustCook();
  project.folder.write(file, project.folder.read(file));
  EXPECT_THAT(project.query("SELECT cell FROM actors WHERE name = 'Lamp'"), ElementsAre("MainGrid_L0_X7_Y0"));
  EXPECT_THAT(project.mustCook({"--dry-run", "--grid", "MainGrid:1600:1600", "--engine", "5.2"}).out,
              HasSubstr("4 actors in 3 cells"));
  project.folder.write(file, project.folder.read(file).substr(0, 80000));
  EXPECT_THAT(project.cook({"--dry-run"}).err, HasSubstr("truncated"));
}

TEST(ClassDefaults, ComeFromBlueprintsThenSettingsThenTheEngine) {
  TestProject project;
  UnrealActor overriding = actorOf("Override", "/Script/Engine.Actor", "/Game/BP_Child.BP_Child_C");
  overriding.settings.spatiallyLoaded = true;
  project.unrealLevel(
      {.partition = hashSet(),
       .externalActors = true,
       .actors = {actorOf("Child", "/Script/Engine.Actor", "/Game/BP_Moved.BP_Moved_C"), overriding,
                  actorOf("Sky", "/Script/Engine.SkyLight"), actorOf("MiniMap", "/Script/Engine.WorldPartitionMiniMap"),
                  actorOf("Quests", "/Script/Game.QuestManager"), actorOf("Weather", "/Script/Game.Weather"),
                  actorOf("Wolf_1", "/Script/Game.Wolf"), actorOf("Wolf_2", "/Script/Game.Wolf")}});
  project.folder.write(assetFilePath("/Game/BP_Moved"), writeRedirector("/Game/BP_Moved", "/Game/BP_Child"));
  project.folder.write(assetFilePath("/Game/BP_Child"),
                       writeBlueprint({"/Game/BP_Child", "/Tools/BP_Base.BP_Base_C", {"/Script/Engine.Actor"}}));
  project.folder.write(assetFilePath("/Tools/BP_Base"),
                       writeBlueprint({.package = "/Tools/BP_Base", .defaults = {.spatiallyLoaded = false}}, kUe52));
  project.folder.write("Plugins/Tools/Tools.uplugin", "{}");
  project.folder.write("Game.uproject", R"({"EngineAssociation": "5.6"})");
  project.folder.write(
      "worldcook.json",
      R"({"classes": {"QuestManager": {"spatially_loaded": false}, "/Script/Game.Weather": {"parent": "Info"}}})");
  project.mustCook();
  EXPECT_THAT(project.query("SELECT name FROM actors WHERE cell = 'Persistent' ORDER BY 1"),
              ElementsAre("Child", "Quests", "Sky", "Weather"));
  EXPECT_THAT(project.query("SELECT name FROM actors WHERE cell != 'Persistent' ORDER BY 1"),
              ElementsAre("Override", "Wolf_1", "Wolf_2"));
  EXPECT_THAT(project.query("SELECT message FROM diagnostics"), ElementsAre(HasSubstr("/Script/Game.Wolf")));
  EXPECT_THAT(project.reasonsOf("Child"), ElementsAre("class-non-spatial /Game/BP_Child.BP_Child_C"));
}

TEST(ClassDefaults, GiveAnOldActorThePartsOfItsTransformThatItDidNotSave) {
  TestProject project;
  UnrealActor door = actorOf("Door", "/Script/Engine.Actor", "/Game/BP_Door.BP_Door_C");
  door.settings.rootComponent = "Frame";
  door.settings.inheritsLocation = true;
  project.unrealLevel({.version = kUe52, .partition = spatialHash(), .externalActors = true, .actors = {door}});
  project.folder.write(assetFilePath("/Game/BP_Door"),
                       writeBlueprint({.package = "/Game/BP_Door", .components = {{"Frame", {Vec3{7, 8, 9}}}}}, kUe52));
  project.mustCook();
  EXPECT_THAT(project.query("SELECT x, y, z FROM actors"), ElementsAre("7\t8\t9"));
}

TEST(EngineVersion, IsTheOptionsElseTheProjectsElseTheNewestSaved) {
  TestProject project;
  project.unrealLevel({.version = kUe51, .partition = spatialHash(), .externalActors = true});
  project.folder.write(actorFilePath("/Game/Map", "New"), writeExternalActor("/Game/Map", {.name = "New"}, kUe53));
  const auto engine = [&](const Lines& options) {
    project.mustCook(options);
    return project.query("SELECT value FROM world WHERE key = 'engine'").at(0);
  };
  EXPECT_EQ(engine({}), "5.3");
  project.folder.write("Game.uproject", R"({"EngineAssociation": "4.27"})");
  EXPECT_EQ(engine({}), "5.0");
  EXPECT_EQ(engine({"--engine", "5.5"}), "5.5");
  EXPECT_EQ(project.cook({"--engine", "six"}).status, 2);
}

TEST(ProjectIni, SetsTheSwitchesThatTheMapLeavesToIt) {
  TestProject project;
  project.unrealLevel({.version = kUe52,
                       .partition = spatialHash(),
                       .externalActors = true,
                       .actors = {{.name = "Bridge", .location = {0, 30000, 0}}}});
  project.mustCook();
  EXPECT_EQ(project.cellOf("Bridge"), "Persistent");
  EXPECT_THAT(project.reasonsOf("Bridge"), ElementsAre("crosses-boundary X=0"));
  project.folder.write("Config/DefaultEngine.ini",
                       "[ConsoleVariables]\r\n;wp.Runtime.RuntimeSpatialHashPlaceSmallActorsUsingLocation=1\r\n"
                       "wp.runtime.RuntimeSpatialHashUseAlignedGridLevels = False\r\n");
  project.mustCook();
  EXPECT_THAT(project.query("SELECT cell, rule FROM actors"), ElementsAre("MainGrid_L0_X0_Y2\tfits"));
}

TEST(Hlod, ActorsGoToTheirOwnGridAndKnowTheirSourceCell) {
  const Box box = Box::around({-20000, -6000, 0}, {100, 100, 100});
  const std::pair<UnrealVersion, UnrealActor> cases[] = {
      {kUe52, hlodActor("Proxy", "HLOD0_256m_767m", box, *parseGuid("562A8D8B985DF9712E423F873E9430E4"))},
      {kUe51, hlodActor("MainGrid_L0_X-2_Y-1_DL0", "HLOD0_256m_767m", box)}};
  for (const auto& [version, hlod] : cases) {
    TestProject project;
    project.unrealLevel(
        {.version = version,
         .partition = spatialHash(),
         .externalActors = true,
         .actors = {{.name = "House", .bounds = box}, hlod, gridInfoActor({"HLOD0_256m_767m", 25600, 76700})}});
    project.mustCook();
    EXPECT_EQ(project.cellOf(hlod.name), "HLOD0_256m_767m_L0_X-1_Y-1");
    EXPECT_EQ(streamEverything(project.database).at(guidOf(hlod)).hlodSourceCell, "MainGrid_L0_X-2_Y-1");
  }
}

TEST(Hlod, SetupsOfAHashSetAreGridsEvenWithoutAName) {
  for (const std::string setup : {"Far", "None"}) {
    PartitionSettings partition = hashSet({{"Main"}, {setup, 51200}});
    partition.grids[1].actorKey = "Main:" + setup;
    TestProject project;
    project.unrealLevel(
        {.partition = partition,
         .externalActors = true,
         .actors = {hlodActor("Proxy", "Main:" + setup, Box::around({60000, 900, 0}, {100, 100, 100}))}});
    project.mustCook();
    EXPECT_EQ(project.cellOf("Proxy"), setup + "_L0_X1_Y0");
    EXPECT_THAT(project.diagnosticCodes(), IsEmpty());
  }
}

TEST(Assets, AreListedWithTheirSizesAfterRedirectors) {
  TestProject project;
  project.unrealLevel({.partition = hashSet(),
                       .externalActors = true,
                       .actors = {{.name = "Rock", .mesh = "/Game/Old.Old", .assets = {"/Engine/Grey.Grey"}}}});
  const std::string mesh = writeMesh("/Game/Rock", Box::around({}, {1, 1, 1}));
  project.folder.write(assetFilePath("/Game/Rock"), mesh);
  project.folder.write(assetFilePath("/Game/Old"), writeRedirector("/Game/Old", "/Game/Rock"));
  project.mustCook();
  EXPECT_THAT(project.query("SELECT asset, bytes FROM actor_assets ORDER BY 1"),
              ElementsAre("/Engine/Grey\t", fmt::format("/Game/Rock\t{}", mesh.size())));
}

}  // namespace
}  // namespace worldcook::testing

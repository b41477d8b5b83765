// Which grid an actor's grid name leads to, and when the name gets a warning.
#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

struct GridNames : ::testing::Test {
  TestProject project;
  PartitionSettings partition = hashSet({{"Main"}, {"Far"}});

  void writeMain(std::vector<UnrealActor> actors) {
    project.unrealLevel({.partition = partition, .externalActors = true, .actors = std::move(actors)});
  }
  static UnrealActor on(std::string grid, UnrealActor actor) {
    actor.settings.grid = std::move(grid);
    return actor;
  }
  void writeHouse(std::string gridOfCup) {
    project.unrealLevel({.package = "/Game/House", .actors = {on(std::move(gridOfCup), {.name = "Cup"})}});
  }
  Lines gridsOf(const std::string& actor) const {
    return project.query("SELECT c.grid FROM actors a JOIN cells c ON c.name = a.cell WHERE a.name = '" + actor +
                         "' ORDER BY a.x");
  }
};

TEST_F(GridNames, OfAnHlodActorMatterOnlyIfItIsSpatial) {
  UnrealActor proxy = hlodActor("Proxy", "HLOD0_256m_767m", Box::around({900, 900, 0}, {100, 100, 100}));
  proxy.settings.spatiallyLoaded = false;
  writeMain({proxy});
  project.mustCook({"--strict"});
  EXPECT_EQ(project.cellOf("Proxy"), "Persistent");
  proxy.settings.spatiallyLoaded = true;
  writeMain({proxy});
  project.mustCook();
  EXPECT_THAT(project.diagnosticCodes(), ElementsAre("unknown-grid"));
}

TEST_F(GridNames, PartitionNoneIsTheMainPartitionFrom58) {
  partition = hashSet({{"Main"}, {"Far"}, {"None"}});
  partition.grids[2].actorKey = "Far:None";
  project.folder.write(assetFilePath("/Game/Night"), writeLayerAsset("/Game/Night", {.runtime = true}));
  writeMain({dataLayersActor({{.instanceName = "DataLayer_A", .asset = "/Game/Night.Night"}}),
             on("Far:None", {.name = "Owl", .settings = {.dataLayers = {{"/Game/Night.Night"}}}})});
  for (const auto& [engine, grid] : {std::pair{"5.7", "None"}, {"5.8", "Far"}}) {
    project.mustCook({"--strict", "--engine", engine});
    EXPECT_THAT(project.cellOf("Owl"), ::testing::StartsWith(std::string(grid) + "_L0_X0_Y0_d")) << engine;
  }
}

TEST_F(GridNames, PartitionNoneNeedsNoUnnamedSetupIn58) {
  writeMain({on("Far:None", {.name = "Owl"})});
  project.mustCook({"--strict", "--engine", "5.8"});
  EXPECT_THAT(gridsOf("Owl"), ElementsAre("Far"));
}

TEST_F(GridNames, WithADotSuitALevelStreamingPartitionAndNoLooseGrid) {
  writeMain({on("Far.Cellar", {.name = "Cask"})});
  project.mustCook();
  EXPECT_THAT(project.diagnosticCodes(), ElementsAre("unknown-grid"));
  EXPECT_THAT(gridsOf("Cask"), ElementsAre("Main"));

  partition.grids[1].unsupportedClass = "RuntimePartitionLevelStreaming";
  writeMain({on("Far.Cellar", {.name = "Cask"})});
  project.mustCook();
  EXPECT_THAT(project.diagnosticCodes(), ElementsAre("unsupported-partition"));
  EXPECT_THAT(gridsOf("Cask"), ElementsAre("Far"));
}

TEST_F(GridNames, AnInstancesUnknownOneSendsItsActorsToTheDefaultGrid) {
  writeMain({levelInstance("Plain", "/Game/House"), on("Gone", levelInstance("Lost", "/Game/House", {90000, 0, 0}))});
  writeHouse("Far");
  for (const char* engine : {"5.5", "5.8"}) {
    project.mustCook({"--engine", engine});
    EXPECT_THAT(gridsOf("Cup"), ElementsAre("Far", "Main")) << engine;
    EXPECT_THAT(project.diagnosticCodes(), ElementsAre("unknown-grid")) << engine;
  }
}

TEST_F(GridNames, AnInnerOneIsCheckedOnlyWhereNoInstanceReplacesIt) {
  writeMain({on("Far", levelInstance("Named", "/Game/House"))});
  writeHouse("Gone");
  for (const char* engine : {"5.5", "5.6", "5.8"}) {
    project.mustCook({"--engine", engine});
    EXPECT_THAT(project.diagnosticCodes(), IsEmpty()) << engine;
    EXPECT_THAT(gridsOf("Cup"), ElementsAre("Far")) << engine;
  }
  writeMain({levelInstance("Plain", "/Game/House", {90000, 0, 0})});
  project.mustCook({"--engine", "5.8"});
  EXPECT_THAT(project.diagnosticCodes(), ElementsAre("unknown-grid"));
  EXPECT_THAT(gridsOf("Cup"), ElementsAre("Far", "Main"));
}

}  // namespace
}  // namespace worldcook::testing

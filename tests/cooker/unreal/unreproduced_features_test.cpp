// Features of the editor's cook that are not reproduced get a warning, and lose no actor.
#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

TEST(UnreproducedFeatures, CellTransformers) {
  UnrealMap map{.partition = hashSet(), .externalActors = true, .actors = {{.name = "Rock"}}};
  map.partition->hasCellTransformers = true;
  TestProject project;
  project.unrealLevel(map);
  EXPECT_EQ(project.cook({"--strict"}).status, 1);
  project.mustCook();
  EXPECT_THAT(project.diagnosticCodes(), ElementsAre("cell-transformer"));
  EXPECT_THAT(project.query("SELECT name FROM actors"), ElementsAre("Rock"));
}

TEST(UnreproducedFeatures, StandaloneHlodsFrom56) {
  for (const UnrealVersion& version : {kUe56, kUe57, kUe58}) {
    for (const bool external : {true, false}) {
      SCOPED_TRACE(std::string(version.name) + (external ? " external" : " in a tag"));
      UnrealActor town = levelInstance("Town", "/Game/House");
      town.settings.hasStandaloneHlod = true;
      TestProject project;
      project.unrealLevel(
          {.version = version, .externalActors = external, .actors = {town, levelInstance("Farm", "/Game/House")}});
      project.unrealLevel({.package = "/Game/House", .actors = {{.name = "Wall"}}});
      EXPECT_THAT(project.mustCook({"--grid", "MainGrid:12800:25600"}).err,
                  ::testing::AllOf(HasSubstr("Town"), Not(HasSubstr("Farm"))));
      EXPECT_THAT(project.diagnosticCodes(), ElementsAre("standalone-hlod"));
      EXPECT_THAT(project.query("SELECT name FROM actors"), ElementsAre("Wall", "Wall"));
    }
  }
}

}  // namespace
}  // namespace worldcook::testing

// References between actors and the level Blueprint.
#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

TEST(LevelScript, AnActorWithABoundEventHasNoMissingReference) {
  const UnrealLevelScript script{guidOf("Script")};
  const UnrealActor trigger{.name = "Trigger", .references = {script.guid}};
  // External actors, a saved tag, and a produced one.
  for (UnrealMap map : {UnrealMap{.partition = hashSet(), .externalActors = true}, UnrealMap{.tagged = true},
                        UnrealMap{.tagged = false}}) {
    map.actors = {trigger};
    map.script = script;
    TestProject project;
    project.unrealLevel(map);
    project.mustCook({"--strict", "--grid", "MainGrid:12800:25600"});
    EXPECT_THAT(project.query("SELECT name FROM actors"), ElementsAre("Trigger"));
  }
}

TEST(LevelScript, ExcusesNoOtherMissingReference) {
  TestProject project;
  project.unrealLevel({.partition = hashSet(),
                       .externalActors = true,
                       .actors = {{.name = "Trigger", .references = {guidOf("Script"), guidOf("Gone")}}},
                       .script = UnrealLevelScript{guidOf("Script")}});
  EXPECT_THAT(project.mustCook().err, HasSubstr(toString(guidOf("Gone"))));
  EXPECT_THAT(project.diagnosticCodes(), ElementsAre("missing-reference"));
}

TEST(LevelScript, OfAMapWithoutTheTagKeepsWhatItUsesLoaded) {
  for (const UnrealVersion& version : {kUe50, kUe51, kUe52}) {
    TestProject project;
    project.unrealLevel({.version = version,
                         .partition = spatialHash(),
                         .externalActors = true,
                         .actors = {{.name = "Door_2", .location = {500, 500, 0}},
                                    {.name = "Door_3", .location = {500, 500, 0}},
                                    {.name = "Lamp", .location = {500, 500, 0}},
                                    {.name = "Lever", .location = {500, 500, 0}},
                                    {.name = "Root", .location = {500, 500, 0}}},
                         .script = UnrealLevelScript{guidOf("Script"), {"Door_2", "Lamp.Root"}, {"Lever"}}});
    EXPECT_THAT(project.mustCook().err, HasSubstr("[map-reference]")) << version.name;
    EXPECT_THAT(project.query("SELECT a.name FROM actors a JOIN cells c ON c.name = a.cell WHERE always_loaded "
                              "ORDER BY 1"),
                ElementsAre("Door_2", "Lamp", "Lever"))
        << version.name;
  }
}

}  // namespace
}  // namespace worldcook::testing

// Several maps cooked from one Project.
#include "cooker/cook/cook.h"
#include "cooker/sources/formats.h"
#include "tests/cooker/cook/test_project.h"

namespace worldcook::testing {
namespace {

TEST(SharedProject, ReadsAnAssetOnceAndRecordsEachMapsOwnInputs) {
  TestProject files;
  const UnrealActor door{.name = "Door", .settings = {"/Script/Engine.Actor", "/Game/BP.BP_C"}};
  files.folder.write(assetFilePath("/Game/BP"),
                     writeBlueprint({.package = "/Game/BP", .defaults = {.spatiallyLoaded = false}}));
  files.folder.write(assetFilePath("/Game/Rock"), writeMesh("/Game/Rock", {{}, {1, 1, 1}}));
  files.unrealLevel({.package = "/Game/One",
                     .partition = hashSet(),
                     .externalActors = true,
                     .actors = {door, {.name = "Rock", .mesh = "/Game/Rock.Rock"}}});
  files.unrealLevel({.package = "/Game/Two", .partition = hashSet(), .externalActors = true, .actors = {door}});

  Project project{{locateMap(files.map).root, anHourFromNow()}};
  const auto cook = [&](const std::string& name) {
    const CookOptions options{.map = files.folder / mapFilePath("/Game/" + name),
                              .output = files.folder / ("out/" + name),
                              .depfile = files.folder / "out/d"};
    EXPECT_THAT(cookMap(project, locateMap(options.map), options).totals.diagnostics, IsEmpty());
    EXPECT_THAT(queryLines(*options.output, "SELECT cell FROM actors WHERE name = 'Door'"), ElementsAre("Persistent"));
    return files.folder.read("out/d");
  };
  EXPECT_THAT(cook("One"), ::testing::AllOf(HasSubstr("BP.uasset"), HasSubstr("Rock.uasset")));
  files.folder.write(assetFilePath("/Game/BP"), "not read again");
  EXPECT_THAT(cook("Two"),
              ::testing::AllOf(HasSubstr("BP.uasset"), Not(HasSubstr("Rock.uasset")), Not(HasSubstr("One"))));
}

}  // namespace
}  // namespace worldcook::testing

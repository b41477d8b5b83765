#include <map>

#include "formats/unreal/files/map_file.h"
#include "tests/formats/unreal/helpers.h"
#include "tests/support/fake_assets.h"
#include "tests/writers/unreal_properties.h"

namespace worldcook::testing {
namespace {

class Deriving : public ::testing::Test {
 protected:
  std::vector<ActorDescriptor> deriveFrom(const std::string& bytes) {
    const auto readPackage = [&](std::string_view package) -> std::optional<std::string> {
      ++reads[std::string(package)];
      const auto found = project.find(std::string(package));
      return found == project.end() ? std::nullopt : std::optional(found->second);
    };
    return unreal::deriveDescriptors(bytes, "/Game/Map", {assetsFrom(readPackage), 1000});
  }
  std::vector<ActorDescriptor> derive(std::vector<UnrealActor> actors, const UnrealVersion& version = kUe53) {
    return deriveFrom(writeMap({.version = version, .actors = std::move(actors)}));
  }

  std::map<std::string, std::string> project;
  std::map<std::string, int> reads;
};

TEST_F(Deriving, GivesTransformsParentsAndReferencesInEveryVersion) {
  const UnrealActor mill{
      .name = "Mill", .location = {900, 200, 0}, .rotation = {0, 90, 0}, .scale = {2, 2, 2}, .label = "Old mill"};
  const UnrealActor lever{.name = "Lever",
                          .location = {100, 0, 0},
                          .extent = {5, 10, 15},
                          .parent = &mill,
                          .references = {guidOf("Sun")},
                          .settings = {.grid = "Near", .tags = {{"Usable"}}}};
  const UnrealActor sun{.name = "Sun", .settings = {.spatiallyLoaded = false, .dataLayers = {{"DataLayer_A"}}}};
  for (const UnrealVersion& version : kUe5Versions) {
    const auto derived = derive({lever, mill, sun}, version);
    ASSERT_EQ(derived.size(), 3U);
    EXPECT_EQ(derived[0].guid, guidOf(lever));
    EXPECT_EQ(derived[0].parent, guidOf(mill));
    EXPECT_THAT(derived[0].references, UnorderedElementsAre(guidOf(mill), guidOf(sun)));
    EXPECT_TRUE(near(derived[0].bounds, Box{{880, 390, -30}, {920, 410, 30}}));
    EXPECT_FALSE(derived[0].boundsEstimated);
    EXPECT_EQ(std::tie(derived[0].settings.grid, derived[0].settings.tags),
              std::tie(lever.settings.grid, lever.settings.tags));
    EXPECT_EQ(derived[0].settings.spatiallyLoaded, std::nullopt);
    EXPECT_EQ(derived[1].label, "Old mill");
    EXPECT_EQ(derived[2].settings.spatiallyLoaded, false);
    EXPECT_EQ(derived[2].settings.dataLayers, sun.settings.dataLayers);
  }
}

TEST_F(Deriving, ActorsWithoutAGuidGetAStableOne) {
  const auto derived = derive({{"A"}, {"B"}}, kUe420);
  EXPECT_TRUE(derived[0].guid);
  EXPECT_NE(derived[0].guid, derived[1].guid);
  EXPECT_EQ(derive({{"B"}}, kUe424)[0].guid, derived[1].guid);
}

TEST_F(Deriving, MeshesGiveBoundsAndAreReadOnce) {
  project["/Game/Rock"] = writeMesh("/Game/Rock", {{0, 0, 0}, {100, 200, 300}}, kUe413);
  const auto derived = derive({{.name = "A", .location = {1000, 0, 0}, .mesh = "/Game/Rock.Rock"},
                               {.name = "B", .scale = {-1, 0, 1}, .mesh = "/Game/ROCK.Rock"},
                               {.name = "C", .mesh = "/Engine/BasicShapes/Plane.Plane"}});
  EXPECT_EQ(derived[0].bounds, (Box{{1000, 0, 0}, {1100, 200, 300}}));
  EXPECT_EQ(derived[0].settings.hlodRelevant, true);
  EXPECT_EQ(derived[1].bounds, (Box{{-100, 0, 0}, {0, 0, 300}}));
  EXPECT_EQ(derived[2].bounds, (Box{{-50, -50, 0}, {50, 50, 0}}));
  EXPECT_THAT(reads, ElementsAre(std::pair<const std::string, int>("/Game/Rock", 1)));
}

TEST_F(Deriving, ReadsMapsOfEarlyUnreal4) {
  const auto derived = derive({{.name = "Chair", .location = {300, 0, 0}}}, kUe413);
  ASSERT_EQ(derived.size(), 1U);
  EXPECT_EQ(derived[0].bounds, (Box{{250, -50, -50}, {350, 50, 50}}));
}

TEST_F(Deriving, ADecalPointsDownUnlessItSaysOtherwise) {
  const auto derived =
      derive({{.name = "Stain", .settings = {.nativeClass = "/Script/Engine.DecalActor", .inheritsRotation = true}}});
  EXPECT_TRUE(near(rotate(derived.at(0).transform.rotation, {1, 0, 0}), {0, 0, -1}));
}

TEST_F(Deriving, UnknownBoundsArePaddedAndMarked) {
  project["/Game/Pointer"] = "version https://git-lfs.github.com/spec/v1";
  for (const char* mesh : {"/Game/Missing.Missing", "/Game/Pointer.Pointer"}) {
    const ActorDescriptor derived = derive({{.name = "A", .location = {5, 0, 0}, .mesh = mesh}})[0];
    EXPECT_TRUE(derived.boundsEstimated);
    EXPECT_EQ(derived.bounds, (Box{{-995, -1000, -1000}, {1005, 1000, 1000}}));
  }
  const ActorDescriptor custom = derive({{.name = "A", .settings = {"/Script/MyGame.Trap"}}})[0];
  EXPECT_TRUE(custom.boundsEstimated);
  EXPECT_EQ(custom.bounds.max, (Vec3{1050, 1050, 1050}));
}

TEST_F(Deriving, BlueprintsGiveWhatTheActorOmitsNearestFirst) {
  project["/Game/Base"] = writeBlueprint({"/Game/Base",
                                          "/Script/Engine.Pawn",
                                          {.spatiallyLoaded = false, .grid = "Base"},
                                          {{"Root", {.location = Vec3{7, 7, 7}, .scale = Vec3{3, 3, 3}}}}},
                                         kUe427);
  project["/Game/Child"] =
      writeBlueprint({"/Game/Child", "/Game/Base.Base_C", {.grid = "Child"}, {{"Root", {.scale = Vec3{2, 2, 2}}}}});
  const ActorDescriptor derived =
      derive({{.name = "A",
               .location = {1, 0, 0},
               .settings = {.blueprintClass = "/Game/Child.Child_C", .inheritsScale = true}}})[0];
  EXPECT_EQ(derived.settings, (ActorSettings{.nativeClass = "/Script/Engine.Pawn",
                                             .blueprintClass = "/Game/Child.Child_C",
                                             .spatiallyLoaded = false,
                                             .grid = "Child"}));
  EXPECT_EQ(derived.transform, (Transform{{}, {1, 0, 0}, {2, 2, 2}}));
}

TEST_F(Deriving, LoopsOfBlueprintsAndAttachmentsEnd) {
  project["/Game/Self"] = writeBlueprint({"/Game/Self", "/Game/Self.Self_C"});
  EXPECT_TRUE(derive({{.name = "A", .settings = {.blueprintClass = "/Game/Self.Self_C"}}})[0].boundsEstimated);
  const UnrealActor a{"A"}, b{"B"};
  const auto derived = derive({{.name = "A", .parent = &b}, {.name = "B", .parent = &a}});
  EXPECT_EQ(derived[0].parent, guidOf(b));
  EXPECT_EQ(derived[1].parent, guidOf(a));
}

TEST_F(Deriving, AChainOfAttachmentsCanBeAsLongAsTheLevel) {
  std::vector<UnrealActor> chain(20000, {.location = {1, 0, 0}});
  for (std::size_t i = 0; i < chain.size(); ++i) {
    chain[i].name = "Link_" + std::to_string(i);
    if (i > 0) chain[i - 1].parent = &chain[i];
  }
  EXPECT_EQ(derive(std::move(chain)).front().transform.location.x, 20000);
}

TEST_F(Deriving, LevelInstancesKeepTheirLevelAndMode) {
  const ActorSettings settings =
      derive({levelInstance("House", "/Game/House", {}, InstanceMode::Streamed)})[0].settings;
  EXPECT_EQ(settings.instancedLevel, "/Game/House");
  EXPECT_EQ(settings.instanceMode, InstanceMode::Streamed);
}

TEST_F(Deriving, AChildActorAndItsInstancesCountAsPartOfTheirOwner) {
  PackageWriter map("/Game/Map", kUe53);
  const int level =
      map.addExport("/Script/Engine.Level", map.addExport("/Script/Engine.World", 0, "Map"), "PersistentLevel");
  const int owner = map.addExport("/Script/Engine.Actor", level, "Owner");
  const int spawner = map.addExport("/Script/Engine.ChildActorComponent", owner, "Spawner");
  const int child = map.addExport("/Script/Engine.Actor", level, "Child");
  const int cubes = map.addExport("/Script/Engine.InstancedStaticMeshComponent", child, "Cubes");
  map.setData(level, "", UnrealBytes().i32(2).i32(child).i32(owner).data);
  map.setData(owner, PropertyWriter(map).object("RootComponent", spawner).bytes());
  map.setData(spawner, PropertyWriter(map).vector("RelativeLocation", {0, 0, 1000}).bytes());
  map.setData(child, PropertyWriter(map).object("ParentComponent", spawner).object("RootComponent", cubes).bytes());
  UnrealBytes instances;
  instances.zeros(16).i32(128).i32(2);
  for (const double x : {0, 500}) instances.reals(true, {1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0, x, 0, 0, 1});
  const int cube = map.importObject("/Engine/BasicShapes/Cube.Cube");
  map.setData(cubes, PropertyWriter(map).object("AttachParent", spawner).object("StaticMesh", cube).bytes(),
              instances.data);

  const auto derived = deriveFrom(map.finish());
  ASSERT_EQ(derived.size(), 1U);
  EXPECT_EQ(derived[0].bounds, (Box{{-50, -100, 950}, {550, 100, 1050}}));
  EXPECT_THAT(unreal::readMapFile(map.finish()).actors.at(0).assets.hard.items(),
              ElementsAre("/Engine/BasicShapes/Cube"));
}

}  // namespace
}  // namespace worldcook::testing

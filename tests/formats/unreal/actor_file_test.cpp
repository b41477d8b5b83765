#include "formats/unreal/costs/asset_header.h"
#include "formats/unreal/files/asset_file.h"
#include "tests/formats/unreal/helpers.h"

namespace worldcook::testing {
namespace {

class ExternalActor : public VersionTest {
 protected:
  SourceActor read(const UnrealActor& actor) const {
    return readActor(writeExternalActor("/Game/Maps/Isle", actor, GetParam()));
  }
};
INSTANTIATE_TEST_SUITE_P(Unreal, ExternalActor, ::testing::ValuesIn(kUe5Versions), ::testing::PrintToStringParamName());

TEST_P(ExternalActor, GivesItsIdentityPlaceAndAssets) {
  const UnrealActor cube{.name = "Cube_18",
                         .location = {1500, -1200, 0},
                         .extent = {10, 20, 30},
                         .rotation = {0, -90, 0},
                         .scale = {6, 3, 2},
                         .label = "A cube",
                         .references = {guidOf("Gone")},
                         .settings = {.spatiallyLoaded = false, .grid = "Far", .dataLayers = {{"/Game/Night.Night"}}},
                         .mesh = "/Game/Props/Rock.Rock",
                         .assets = {"/Game/Moss.Moss", "/Game/__ExternalObjects__/Maps/Isle/A/BC/D.D"},
                         .fileBytes = 4500};
  const std::string bytes = writeExternalActor("/Game/Maps/Isle", cube, GetParam());
  EXPECT_EQ(bytes.size(), 4500U);
  unreal::ActorFile file;
  ASSERT_TRUE(unreal::readActorFile(bytes, file));
  const ActorDescriptor& read = file.actor.descriptor;
  EXPECT_EQ(file.mapPackage, "/Game/Maps/Isle");
  EXPECT_EQ(file.actor.savedBy, GetParam().minor);
  EXPECT_THAT(file.actor.assets.hard.items(), ::testing::ElementsAre("/Game/Moss", "/Game/Night", "/Game/Props/Rock"));
  EXPECT_EQ(read.name, "Cube_18");
  EXPECT_EQ(read.label, "A cube");
  EXPECT_EQ(read.guid, guidOf(cube));
  EXPECT_THAT(read.references, ElementsAre(guidOf("Gone")));
  EXPECT_EQ(shortName(read.settings.nativeClass), "StaticMeshActor");
  EXPECT_EQ(read.settings.spatiallyLoaded, false);
  EXPECT_EQ(read.settings.grid, "Far");
  EXPECT_EQ(read.settings.dataLayers, cube.settings.dataLayers);
  EXPECT_TRUE(near(transformPoint(read.transform, {1, 0, 0}), {1500, -1206, 0}));
  EXPECT_TRUE(near(boundsOf(read), Box{{1440, -1260, -60}, {1560, -1140, 60}}));
}

TEST_P(ExternalActor, LeavesOmittedFieldsToTheClass) {
  const ActorSettings settings = read({.name = "Plain"}).descriptor.settings;
  const bool omits = GetParam().minor >= 3;
  EXPECT_EQ(settings.spatiallyLoaded, omits ? std::nullopt : std::optional(true));
  EXPECT_EQ(settings.editorOnly, omits ? std::nullopt : std::optional(false));
  EXPECT_EQ(settings.grid.has_value(), !omits);
  EXPECT_EQ(settings.instancedLevel, std::nullopt);
}

TEST_P(ExternalActor, ItsBlueprintIsAmongItsAssets) {
  const UnrealActor door{
      .name = "Door", .location = {9, 8, 7}, .settings = {.blueprintClass = "/Game/BP_Door.BP_Door_C"}};
  const SourceActor whole = read(door);
  EXPECT_THAT(whole.assets.hard.items(), ::testing::ElementsAre("/Game/BP_Door"));
  EXPECT_EQ(whole.descriptor.settings.blueprintClass, "/Game/BP_Door.BP_Door_C");
}

TEST_P(ExternalActor, AnAttachedActorComesOutAtItsPlaceInTheLevel) {
  if (GetParam().release < 17) return;  // Its descriptors have no parent.
  const UnrealActor mill{.name = "Mill", .location = {900, 0, 0}, .rotation = {0, 90, 0}};
  const ActorDescriptor lever = read({.name = "Lever", .location = {250, 0, 0}, .parent = &mill}).descriptor;
  EXPECT_EQ(lever.parent, guidOf(mill));
  const Transform placed = lever.relativeToParent ? compose(levelTransformOf(mill), lever.transform) : lever.transform;
  EXPECT_TRUE(near(placed.location, {900, 250, 0}));
  const Box bounds = lever.localBounds ? levelBounds(*lever.localBounds, placed) : lever.bounds;
  EXPECT_TRUE(near(bounds, Box{{850, 200, -50}, {950, 300, 50}}));
}

TEST_P(ExternalActor, LevelInstancesAndTheirSubclassesNameTheirLevel) {
  UnrealActor instance = levelInstance("House", "/Game/Houses/Small", {100, 200, 0}, InstanceMode::Streamed);
  for (const char* nativeClass : {"/Script/Engine.LevelInstance", "/Script/MyGame.Dungeon"}) {
    instance.settings.nativeClass = nativeClass;
    const ActorDescriptor descriptor = read(instance).descriptor;
    EXPECT_EQ(descriptor.settings.instancedLevel, "/Game/Houses/Small");
    EXPECT_EQ(descriptor.settings.instanceMode, InstanceMode::Streamed);
    EXPECT_EQ(descriptor.transform.location, (Vec3{100, 200, 0}));
  }
  EXPECT_EQ(read(levelInstance("Old", "/Game/H", {}, InstanceMode{1})).descriptor.settings.instanceMode,
            InstanceMode::Embedded);
  EXPECT_EQ(read(levelInstance("Plain", "/Game/H")).descriptor.settings.instanceMode.has_value(), GetParam().minor < 3);
  instance.settings.nativeClass = "/Script/Engine.PackedLevelActor";
  EXPECT_EQ(read(instance).descriptor.settings.instanceMode, InstanceMode::None);
}

TEST_P(ExternalActor, FiltersAndOverridesAreNoticed) {
  UnrealActor instance = levelInstance("House", "/Game/Houses/Small");
  instance.settings.actorFilter = std::vector<FilterEntry>{{.layer = "/Game/Props.Props", .included = false}};
  instance.settings.hasPropertyOverrides = true;
  const ActorSettings settings = read(instance).descriptor.settings;
  EXPECT_EQ(settings.actorFilter == instance.settings.actorFilter, GetParam().minor >= 3);
  EXPECT_EQ(settings.hasPropertyOverrides, GetParam().minor >= 5);
}

TEST_P(ExternalActor, TheDataLayersActorGivesItsLayers) {
  const auto parts =
      read(dataLayersActor({{.instanceName = "DataLayer_A", .asset = "/Game/Night.Night", .formerNames = {"Old"}},
                            {.instanceName = "DataLayer_B",
                             .parent = "DataLayer_A",
                             .name = "Fair",
                             .runtime = true,
                             .initialState = StreamingState::Activated}}))
          .worldParts;
  ASSERT_TRUE(parts);
  ASSERT_EQ(parts->layers.size(), 2U);
  const LayerDefinition &night = parts->layers[0], &fair = parts->layers[1];
  EXPECT_EQ(night.instanceName, "DataLayer_A");
  EXPECT_EQ(night.asset, "/Game/Night.Night");
  EXPECT_THAT(night.formerNames, ElementsAre("Old"));
  EXPECT_EQ(night.initialState, StreamingState::Unloaded);
  EXPECT_EQ(std::tie(fair.parent, fair.name, fair.runtime), std::tuple("DataLayer_A", "Fair", true));
  EXPECT_EQ(fair.initialState, StreamingState::Activated);
  EXPECT_FALSE(parts->layersAreExternal);
}

TEST_P(ExternalActor, HlodActorsGiveTheirGridAndSource) {
  const Grid grid = read(gridInfoActor({.name = "HLOD0_256m_767m", .cellSize = 25600, .priority = 100}))
                        .worldParts.value()
                        .grids.at(0)
                        .grid;
  EXPECT_EQ(std::tie(grid.name, grid.cellSize, grid.priority), std::tuple("HLOD0_256m_767m", 25600, 100));
  EXPECT_EQ(read(hlodActor("H", "G", Box{{}, {}}, guidOf("cell"))).worldParts.value().hlodSourceGuid, guidOf("cell"));
  EXPECT_EQ(read(hlodActor("H_L0_X1_Y2_DL0", "G", Box{{}, {}})).worldParts.value().hlodSourceName, "H_L0_X1_Y2_DL0");
}

TEST_P(ExternalActor, ALeftoverIsNoActor) {
  unreal::ActorFile file;
  EXPECT_FALSE(unreal::readActorFile(writeLeftover(GetParam()), file));
}

TEST_P(ExternalActor, TextInAnyScriptComesOutAsUtf8) {
  for (const std::string text : {"Café au lait", "東京 タワー", "Rocket 🚀"}) {
    unreal::ActorFile file;
    const UnrealActor actor{.name = text, .label = text, .mesh = "/Game/" + text + ".Mesh"};
    unreal::readActorFile(writeExternalActor("/Game/Maps/" + text, actor, GetParam()), file);
    EXPECT_EQ(file.actor.descriptor.name, text);
    EXPECT_EQ(file.actor.descriptor.label, text);
    EXPECT_EQ(file.mapPackage, "/Game/Maps/" + text);
    EXPECT_THAT(file.actor.assets.hard.items(), ElementsAre("/Game/" + text));
  }
}

TEST_P(ExternalActor, BlueprintsGiveTheirParentDefaultsAndTemplates) {
  const auto facts = unreal::readAssetFile(writeBlueprint({"/Game/BP_Sign",
                                                           "/Game/BP_Base.BP_Base_C",
                                                           {.spatiallyLoaded = false},
                                                           {{"Post", {.scale = Vec3{2, 2, 2}}}}},
                                                          GetParam()))
                         .blueprint;
  ASSERT_TRUE(facts);
  EXPECT_EQ(facts->parentClass, "/Game/BP_Base.BP_Base_C");
  EXPECT_EQ(facts->defaults.spatiallyLoaded, false);
  EXPECT_EQ(facts->defaults.editorOnly, std::nullopt);
  ASSERT_EQ(facts->components.size(), 1U);
  EXPECT_EQ(facts->components[0].foldedName, "post");
  EXPECT_EQ(facts->components[0].component.place.relative, (PartialTransform{.scale = Vec3{2, 2, 2}}));
}

TEST_P(ExternalActor, LayerAssetsAndRedirectorsAreRecognised) {
  const auto layer = [&](const unreal::LayerAssetFacts& facts) {
    return unreal::readAssetFile(writeLayerAsset("/Game/Night", facts, GetParam())).layer.value();
  };
  EXPECT_FALSE(layer({}).runtime);
  EXPECT_TRUE(layer({.runtime = true}).runtime);
  EXPECT_TRUE(layer({.external = true}).runtime);
  EXPECT_EQ(layer({.loadFilter = LoadFilter::ServerOnly}).loadFilter, LoadFilter::ServerOnly);
  EXPECT_EQ(unreal::readAssetHeader(writeRedirector("/Game/Old", "/Game/New Place/B", GetParam())).redirectsTo,
            "/Game/New Place/B");
}

TEST(ExternalActors, AReusedResultKeepsNothingOfTheLastFile) {
  const UnrealActor parent{.name = "Parent"};
  UnrealActor rich = levelInstance("Rich", "/Game/H", {1, 2, 3}, InstanceMode::Streamed);
  rich.label = "Label", rich.parent = &parent, rich.settings.tags = {{"a", "b"}}, rich.settings.grid = "Far";
  rich.editorOnlyReferences = {guidOf(parent)}, rich.settings.blueprintClass = "/Game/B.B_C";
  const UnrealActor inheriting{.name = "I", .settings = {.blueprintClass = "/Game/B.B_C", .inheritsScale = true}};
  for (const UnrealVersion& first : kUe5Versions) {
    for (const UnrealVersion& second : kUe5Versions) {
      const std::string plain = writeExternalActor("/Game/M", {.name = "Plain"}, second);
      for (const UnrealActor& earlier : {rich, inheriting, gridInfoActor({"G"})}) {
        unreal::ActorFile file;
        unreal::readActorFile(writeExternalActor("/Game/M", earlier, first), file);
        unreal::readActorFile(plain, file);
        EXPECT_EQ(file.actor.descriptor, readActor(plain).descriptor) << first.name << " then " << second.name;
        EXPECT_THAT(file.actor.assets.hard.items(), ::testing::ElementsAre());
        EXPECT_FALSE(file.actor.worldParts);
      }
    }
  }
}

TEST(ExternalActors, BeforeTransformsWereDescribedABlueprintsRootInheritsWhatItOmits) {
  UnrealActor actor{.name = "A",
                    .settings = {.rootComponent = "Post", .inheritsRotation = true, .inheritsScale = true}};
  actor.settings.nativeClass = "/Script/Engine.DirectionalLight";
  const ActorDescriptor native = readActor(writeExternalActor("/Game/M", actor, kUe53)).descriptor;
  EXPECT_EQ(native.settings.rootComponent, "");
  EXPECT_FALSE(native.settings.inheritsScale);
  EXPECT_TRUE(near(native.transform, {toQuat({-46, 0, 0}), {}, {2.5, 2.5, 2.5}}));

  actor.settings.blueprintClass = "/Game/BP.BP_C";
  const ActorSettings settings = readActor(writeExternalActor("/Game/M", actor, kUe53)).descriptor.settings;
  EXPECT_EQ(
      std::tie(settings.rootComponent, settings.inheritsLocation, settings.inheritsRotation, settings.inheritsScale),
      std::tuple("Post", false, true, true));
}

TEST(ExternalActors, LayersCanBeInFilesOfTheirOwn) {
  UnrealActor layers = dataLayersActor({});
  layers.parts.layersAreExternal = true;
  for (const UnrealVersion& version : {kUe54Preview, kUe54, kUe58})
    EXPECT_TRUE(readActor(writeExternalActor("/Game/M", layers, version)).worldParts.value().layersAreExternal);
  const LayerDefinition layer =
      unreal::readExternalLayer(writeExternalLayer("/Game/M", {"DataLayer_B", "DataLayer_A", "/Game/Fair.Fair"}))
          .value();
  EXPECT_EQ(std::tie(layer.instanceName, layer.parent, layer.asset),
            std::tuple("DataLayer_B", "DataLayer_A", "/Game/Fair.Fair"));
  EXPECT_FALSE(unreal::readExternalLayer(writeLeftover()));
}

}  // namespace
}  // namespace worldcook::testing

#include "formats/unreal/files/map_file.h"

#include "formats/unreal/descriptor/actors_tag.h"
#include "formats/unreal/files/level_exports.h"
#include "tests/formats/unreal/helpers.h"

namespace worldcook::testing {
namespace {

LevelSettings settingsOf(const UnrealMap& map) {
  return unreal::readMapFile(writeMap(map)).settings;
}

class Maps : public VersionTest {};
INSTANTIATE_TEST_SUITE_P(Ue4, Maps, ::testing::ValuesIn(kUe4Versions), ::testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Ue5, Maps, ::testing::ValuesIn(kUe5Versions), ::testing::PrintToStringParamName());

TEST_P(Maps, ActorsAndSharedDataTogetherAreTheWholeFile) {
  const std::string bytes = writeMap({.version = GetParam(),
                                      .actors = {{.name = "Rock_1", .mesh = "/Game/Rock.Rock", .data = "granite"},
                                                 levelInstance("House", "/Game/House")}});
  const unreal::MapFile map = unreal::readMapFile(bytes);
  ASSERT_EQ(map.actors.size(), 2U);
  EXPECT_EQ(map.actors[0].name, "Rock_1");
  EXPECT_THAT(map.actors[0].assets.hard.items(), ::testing::ElementsAre("/Game/Rock"));
  EXPECT_THAT(map.actors[1].assets.soft.items(), ::testing::ElementsAre("/Game/House"));
  EXPECT_EQ(map.settings.savedBy, GetParam().minor);
  EXPECT_FALSE(map.settings.partition);
  EXPECT_EQ(map.savedTag.has_value(), GetParam().minor >= 5);
  EXPECT_EQ(map.sharedData.find("granite"), std::string::npos);
  unreal::RestoredMap restored(map.sharedData);
  restored.restore(map.actors[0].payload);
  const std::string withRock(restored.package().bytes());
  EXPECT_NE(withRock, bytes);
  restored.restore(map.actors[1].payload);
  EXPECT_EQ(restored.package().bytes(), bytes);
  EXPECT_THAT(refusal([&] { unreal::RestoredMap(writeMap({})).restore(map.actors[0].payload); }),
              HasSubstr("does not fit"));
}

TEST_P(Maps, ClassicSublevelsAreListed) {
  const Transform moved{toQuat({0, 90, 0}), {100, 0, 0}};
  const auto read =
      settingsOf({.version = GetParam(),
                  .sublevels = {{"/Game/Always", moved, true}, {"/Game/Later", {}, false, StreamingState::Loaded}}})
          .sublevels;
  ASSERT_EQ(read.size(), 2U);
  EXPECT_EQ(std::tie(read[0].level, read[0].alwaysLoaded), std::tuple("/Game/Always", true));
  EXPECT_TRUE(near(read[0].transform, moved));
  EXPECT_EQ(std::tie(read[1].level, read[1].alwaysLoaded, read[1].initialState),
            std::tuple("/Game/Later", false, StreamingState::Loaded));
}

TEST_P(Maps, ARedirectorNamesItsTarget) {
  EXPECT_EQ(unreal::readMapFile(writeRedirector("/Game/Old", "/Game/New", GetParam())).redirectsTo, "/Game/New");
}

TEST_P(Maps, TheSpatialHashHasANewMapsSwitchesOnlyFrom53) {
  PartitionSettings written = spatialHash({{"MainGrid", 6400, 9000, {10, 20, 0}}, {"Far"}});
  written.switches = {false, std::nullopt, true, false};
  written.streamingEnabled = false;
  const UnrealMap map{.version = GetParam(), .partition = written, .externalActors = true};
  const PartitionSettings read = settingsOf(map).partition.value();
  EXPECT_EQ(read.runtimeHash, HashKind::Spatial);
  EXPECT_FALSE(read.streamingEnabled);
  ASSERT_EQ(read.grids.size(), 2U);
  EXPECT_EQ(fieldsOf(read.grids[0].grid), fieldsOf(std::as_const(written.grids[0].grid)));
  EXPECT_EQ(read.grids[1].actorKey, "Far");
  const SpatialHashSwitches expected = GetParam().minor >= 3 ? written.switches : SpatialHashSwitches{};
  EXPECT_EQ(fieldsOf(read.switches), fieldsOf(expected));
  EXPECT_EQ(unreal::readMapFile(writeMap(map)).sharedData, writeMap(map));
}

TEST(HashSet, GivesEachPartitionAndHlodSetup) {
  PartitionSettings written =
      hashSet({{.name = "Main", .cellSize = 25200, .is2D = false}, {"Near"}, {"Always"}, {"Odd"}});
  written.grids[0].boundsMethod = BoundsMethod::Content;
  written.grids[1].actorKey = "Main:Near", written.grids[1].hlodIndex = 0;
  written.grids[2].persistent = true;
  written.grids[3].unsupportedClass = "RuntimePartitionLevelStreaming";
  written.layerLogic = LayerLogic::And, written.serverStreaming = true;
  const PartitionSettings read = settingsOf({.version = kUe57, .partition = written}).partition.value();
  EXPECT_EQ(std::tie(read.runtimeHash, read.layerLogic, read.serverStreaming, read.serverStreamingOut),
            std::tuple(HashKind::Loose, LayerLogic::And, true, std::optional<bool>()));
  ASSERT_EQ(read.grids.size(), 4U);
  for (std::size_t i = 0; i < 4; ++i) {
    const GridSettings &a = read.grids[i], &b = written.grids[i];
    EXPECT_EQ(fieldsOf(a.grid), fieldsOf(b.grid));
    EXPECT_EQ(std::tie(a.actorKey, a.persistent, a.unsupportedClass, a.hlodIndex, a.boundsMethod),
              std::tie(b.actorKey, b.persistent, b.unsupportedClass, b.hlodIndex, b.boundsMethod));
  }
  EXPECT_FALSE(settingsOf({.version = kUe54, .partition = hashSet()}).partition.value().grids.at(0).grid.is2D);
}

TEST(WorldTags, GiveThePivotBoundsAndReferences) {
  const UnrealMap map{.pivotOffset = {0, 0, -1330},
                      .bounds = {{-10, -20, -30}, {10, 20, 30}},
                      .referencedActors = {*parseGuid("31EAAFAE4A268BE4A658B4B305319373")}};
  ASSERT_THAT(writeMap(map), AllOf(HasSubstr("V(Z=-1330.00)"), HasSubstr("V(0)"), HasSubstr("Meqvrkomi-SmWLSzBTGTcw")));
  const LevelSettings read = settingsOf(map);
  EXPECT_EQ(read.pivotOffset, map.pivotOffset);
  EXPECT_EQ(read.bounds, map.bounds);
  EXPECT_EQ(read.referencedActors, map.referencedActors);
  EXPECT_TRUE(settingsOf({}).bounds.empty());
}

TEST(WorldTags, ASavedTagIsReadWithThreeOrFourFieldsAndAnyLetters) {
  for (const UnrealVersion& version : {kUe55, kUe56}) {
    const std::string tag =
        unreal::readMapFile(writeMap({.version = version, .actors = {{"A"}, {"塔", {5, 0, 0}}}})).savedTag.value();
    ActorDescriptor tower;
    unreal::decodeTagEntry(unreal::splitTag(tag).at(1), tower);
    EXPECT_EQ(tower.name, "塔");
    EXPECT_EQ(boundsOf(tower), (Box{{-45, -50, -50}, {55, 50, 50}}));
  }
}

TEST(InsideActors, GiveTheirWorldParts) {
  const unreal::MapFile map =
      unreal::readMapFile(writeMap({.actors = {dataLayersActor({{"DataLayer_A", "", "/Game/N.N"}})}}));
  EXPECT_EQ(map.actors.at(0).worldParts.value().layers.at(0).asset, "/Game/N.N");
}

}  // namespace
}  // namespace worldcook::testing

#include <fmt/core.h>

#include "formats/core/limits.h"
#include "formats/json/document.h"
#include "formats/json/settings_file.h"
#include "tests/formats/json/refusal.h"

namespace worldcook::testing {
namespace {

void expectBadLevel(const std::string& marked, std::string_view words) {
  expectRefusal(json::readLevel, marked, words);
}

void expectBadGrids(const std::string& grids, std::string_view words) {
  expectBadLevel(R"({"actors": [{"name": "a"}], "partition": {"grids": [)" + grids + "]}}", words);
}

void expectBadLayers(const std::string& layers, std::string_view words) {
  expectBadLevel(R"({"data_layers": [)" + layers + "]}", words);
}

TEST(JsonLevel, HasOneLooseGridByDefault) {
  const json::LevelFile level = json::readLevel(R"({"worldcook": 1})");
  const PartitionSettings& partition = level.settings.partition.value();
  EXPECT_EQ(level.settings.savedBy, 7);
  EXPECT_FALSE(level.settings.externalActors);
  EXPECT_EQ(partition.runtimeHash, HashKind::Loose);
  EXPECT_TRUE(partition.streamingEnabled);
  ASSERT_EQ(partition.grids.size(), 1);
  const GridSettings& main = partition.grids[0];
  EXPECT_EQ(std::tie(main.grid.name, main.actorKey), std::tuple("MainGrid", "MainGrid"));
  EXPECT_EQ(std::tie(main.grid.cellSize, main.grid.loadingRange, main.grid.is2D), std::tuple(12800, 25600, true));
  EXPECT_EQ(main.boundsMethod, BoundsMethod::Content);
}

TEST(JsonLevel, ReadsEveryKey) {
  const LevelSettings settings = json::readLevel(
                                     "\xEF\xBB\xBF"
                                     R"({
    "$schema": "level.schema.json", "worldcook": 1.0, "external_actors": true, "actors": [ ], "pivot_offset": [1, 2, 3],
    "partition": {"hash": "SPATIAL", "streaming": false, "layer_logic": "and", "server_streaming": true,
      "server_streaming_out": true,
      "grids": [{"name": "Near"}, {"name": "Far", "cell_size": 1e4, "loading_range": 12800.0, "origin": [5, 6, 0],
                 "priority": -2e1, "block_on_slow_streaming": true, "client_only": true}]},
    "data_layers": [
      {"name": "Festival", "parent": "NIGHT", "initial_state": "Loaded", "load_filter": "server_only"},
      {"name": "Night", "parent": "Заметки"}, {"name": "Заметки", "editor_only": true}]})")
                                     .settings;
  EXPECT_TRUE(settings.externalActors);
  EXPECT_EQ(settings.pivotOffset, (Vec3{1, 2, 3}));
  const PartitionSettings& partition = settings.partition.value();
  EXPECT_EQ(std::tie(partition.runtimeHash, partition.streamingEnabled, partition.layerLogic),
            std::tuple(HashKind::Spatial, false, LayerLogic::And));
  EXPECT_EQ(std::tie(partition.serverStreaming, partition.serverStreamingOut), std::tuple(true, true));
  EXPECT_EQ(fieldsOf(partition.switches), std::tuple(false, false, true, true));
  const Grid& far = partition.grids.at(1).grid;
  EXPECT_EQ(
      std::tie(far.cellSize, far.loadingRange, far.origin, far.priority, far.blockOnSlowStreaming, far.clientOnly),
      std::tuple(10000, 12800, Vec3{5, 6, 0}, -20, true, true));

  ASSERT_EQ(settings.layers.size(), 3);
  const LayerDefinition& festival = settings.layers[0];
  EXPECT_EQ(std::tie(festival.name, festival.instanceName, festival.parent),
            std::tuple("Festival", "Festival", "Night"));
  EXPECT_EQ(std::tie(festival.runtime, festival.initialState, festival.loadFilter),
            std::tuple(true, StreamingState::Loaded, LoadFilter::ServerOnly));
  EXPECT_EQ(settings.layers[1].initialState, StreamingState::Unloaded);
  EXPECT_FALSE(settings.layers[2].runtime);
}

TEST(JsonLevel, SplitsActorsWhateverTheirStringsHold) {
  std::vector<std::string> actors = {R"({"name":"}]"})", R"({ "name": "\"{", "properties": {"actors": [{}, {}]} })"};
  for (std::size_t size = 0; size < 150; ++size)
    actors.push_back(R"({"name": ")" + std::string(size, 'x') + R"(\\\"}\\", "label": "{"})");
  std::string list;
  for (const std::string& actor : actors) list += (list.empty() ? "\r\n\t" : " ,\r\n") + actor;
  for (const std::string key : {"actors", R"(\u0061ctors)"}) {
    const std::string text =
        fmt::format(R"({{"$schema": "actors", "{}" : [{} ], "pivot_offset": [1, 0, 0]}})", key, list);
    const json::LevelFile level = json::readLevel(text);
    EXPECT_EQ(std::vector<std::string>(level.actors.begin(), level.actors.end()), actors);
    EXPECT_EQ(level.settings.pivotOffset.x, 1);
  }
}

TEST(JsonLevel, RefusesWhatIsNotALevelOfOurs) {
  expectBadLevel(R"({"worldcook": @2, "new_key": 1})", "update worldcook");
  expectBadLevel(R"({"worldcook": @1.5})", "whole number");
  expectBadLevel(R"({"worldcook": @0})", "1 or more");
  expectBadLevel(R"({@"actor": []})", R"(did you mean "actors"?)");
  expectBadLevel(R"({"actors": @{"name": "a"}})", "must be an array, not an object");
  expectBadLevel(R"({"actors": [{"name": "a"}, @"b"]})", "must be an object");
  expectBadLevel(R"({"external_actors": true, @"actors": [{"name": "a"}]})", "__ExternalActors__");
  expectBadLevel(R"({"partition": @"spatial"})", "must be an object");
  expectBadLevel(R"({"partition": {"hash": @"octree"}})", "use one of: spatial, loose");
}

TEST(JsonLevel, RefusesBadGrids) {
  expectBadGrids(R"({"name": "a", "cell_size": @0})", "1 or more");
  expectBadGrids(R"({"name": "a", "cell_size": @-5})", "1 or more");
  expectBadGrids(R"({"name": "a", "loading_range": @-1})", "0 or more");
  expectBadGrids(R"({"name": "a", "priority": @3e9})", "between");
  expectBadGrids(R"({"name": "Far"}, {"name": @"far"})", "already a grid named");
  expectBadGrids(R"(@{"cell_size": 100})", R"(no "name")");
  std::string grids;
  for (std::size_t i = 0; i < kMaxGrids; ++i) grids += R"({"name": "g)" + std::to_string(i) + "\"},";
  expectBadGrids(grids + R"(@{"name": "last"})", "more than 1024 grids");
}

TEST(JsonLevel, RefusesBadLayers) {
  expectBadLayers(R"({"name": "Day"}, {"name": @"DAY"})", "already a data layer named");
  expectBadLayers(R"({"name": @"Day,Night"})", "comma");
  expectBadLayers(R"({"name": "Night"}, {"name": "a", "parent": @"Nihgt"})", R"(did you mean "Night"?)");
  expectBadLayers(R"({"name": "a", "parent": @"a"})", "cycle");
  expectBadLayers(R"({"name": "a", "parent": @"b"}, {"name": "b", "parent": "a"})", "cycle");
  expectBadLayers(R"({"name": "a"}, {"name": "b", "editor_only": true, "parent": @"a"})", "under a runtime layer");
  expectBadLayers(R"({"name": "a", "initial_state": @"active"})", R"(did you mean "activated"?)");
}

TEST(JsonLevel, RefusesTooManyValues) {
  std::string zeros;
  for (std::size_t i = 2; i < json::kMaxValues; ++i) zeros += "0,";
  expectBadLevel(R"({"data_layers": [)" + zeros + "@0]}", "past the limit");
}

TEST(JsonSettings, LeavesUnstatedDefaultsUnset) {
  const json::SettingsFile settings = json::readSettings(R"({"bounds_pad": 2e2, "classes": {
    "/Script/Game.Spawner": {"parent": "Info", "spatially_loaded": false, "grid": "Far", "tags": ["ai"]},
    "Note": {"editor_only": true, "main_world_only": false}}})");
  EXPECT_EQ(settings.boundsPad, 200);
  ASSERT_EQ(settings.classes.size(), 2);
  EXPECT_EQ(fieldsOf(settings.classes[0]),
            std::tuple("/Script/Game.Spawner", "Info",
                       ActorSettings{.spatiallyLoaded = false, .grid = "Far", .tags = std::vector<std::string>{"ai"}}));
  EXPECT_EQ(fieldsOf(settings.classes[1]),
            std::tuple("Note", "", ActorSettings{.editorOnly = true, .mainWorldOnly = false}));
  EXPECT_EQ(json::readSettings("{}").boundsPad, std::nullopt);
}

TEST(JsonSettings, RefusesMistakes) {
  expectRefusal(json::readSettings, R"({"classes": {"A": {@"editoronly": true}}})", R"(did you mean "editor_only"?)");
  expectRefusal(json::readSettings, R"({"classes": {"A": {}, @"a": {}}})", "listed twice");
  expectRefusal(json::readSettings, R"({"classes": @[]})", "must be an object");
  expectRefusal(json::readSettings, R"({"bounds_pad": @-1})", "0 or more");
}

}  // namespace
}  // namespace worldcook::testing

#include "formats/json/level_file.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/core.h>

#include "formats/core/limits.h"
#include "formats/core/names.h"
#include "formats/json/actor_split.h"
#include "formats/json/document.h"
#include "formats/level/suggest.h"

namespace worldcook::json {
namespace {

constexpr int kFormatVersion = 1;

/// The objects of an optional array, each with a name of its own.
struct NamedObjects {
  std::vector<const Value*> objects;
  std::vector<std::string_view> names;
  absl::flat_hash_map<std::string, std::size_t> byFoldedName;
};

NamedObjects readNamedObjects(const Value* array, std::string_view noun, std::size_t limit, Value::Names keys) {
  NamedObjects result;
  if (!array) return result;
  for (const Value& object : array->items()) {
    if (result.objects.size() == limit) object.fail(fmt::format("more than {} {}s is past the limit", limit, noun));
    object.allowKeys(keys);
    const Value& name = object.get("name");
    if (!result.byFoldedName.emplace(foldCase(name.name()), result.objects.size()).second)
      name.fail(fmt::format("there is already a {} named {}; rename one", noun, inQuotes(name.text())));
    result.objects.push_back(&object);
    result.names.push_back(name.text());
  }
  return result;
}

GridSettings gridSettings(const Grid& grid) {
  return {.grid = grid, .actorKey = grid.name, .boundsMethod = BoundsMethod::Content};
}

Grid readGrid(const Value& object) {
  Grid grid{.name = std::string(object.get("name").name())};
  if (const Value* size = object.find("cell_size")) grid.cellSize = size->numberAtLeast(1);
  if (const Value* range = object.find("loading_range")) grid.loadingRange = range->numberAtLeast(0);
  if (const Value* origin = object.find("origin")) grid.origin = origin->vec3();
  if (const Value* priority = object.find("priority")) grid.priority = priority->integer();
  grid.blockOnSlowStreaming = object.flag("block_on_slow_streaming", false);
  grid.clientOnly = object.flag("client_only", false);
  return grid;
}

PartitionSettings readPartition(const Value* object) {
  PartitionSettings partition{.serverStreaming = false, .serverStreamingOut = false};
  if (object) {
    object->allowKeys({"hash", "grids", "streaming", "layer_logic", "server_streaming", "server_streaming_out"});
    if (const Value* hash = object->find("hash")) partition.runtimeHash = hash->choiceOf<HashKind>(kRuntimeHashNames);
    if (const Value* logic = object->find("layer_logic"))
      partition.layerLogic = logic->choiceOf<LayerLogic>({"or", "and"});
    partition.streamingEnabled = object->flag("streaming", true);
    partition.serverStreaming = object->flag("server_streaming", false);
    partition.serverStreamingOut = object->flag("server_streaming_out", false);
    const NamedObjects grids = readNamedObjects(
        object->find("grids"), "grid", kMaxGrids,
        {"name", "cell_size", "loading_range", "origin", "priority", "block_on_slow_streaming", "client_only"});
    for (const Value* grid : grids.objects) partition.grids.push_back(gridSettings(readGrid(*grid)));
  }
  if (partition.grids.empty()) partition.grids.push_back(gridSettings({.name = "MainGrid"}));
  partition.switches = {
      .aligned = false, .snapToLowerLevels = false, .smallActorsByCentre = true, .partitionActorsByCentre = true};
  return partition;
}

LayerDefinition readLayer(const Value& object) {
  const Value& name = object.get("name");
  // Lists of layers are joined by commas, and a leading slash marks an Unreal asset.
  if (name.text().find(',') != std::string_view::npos || name.text().starts_with('/'))
    name.fail("a data layer's name cannot hold a comma or start with a slash; rename it");
  LayerDefinition layer;
  layer.instanceName = layer.name = name.text();
  layer.runtime = !object.flag("editor_only", false);
  if (const Value* state = object.find("initial_state"))
    layer.initialState = state->choiceOf<StreamingState>(kStreamingStateNames);
  if (const Value* filter = object.find("load_filter"))
    layer.loadFilter = filter->choiceOf<LoadFilter>(kLoadFilterNames);
  return layer;
}

void linkParents(const NamedObjects& named, std::vector<LayerDefinition>& layers) {
  std::vector<std::optional<std::size_t>> parents(layers.size());
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const Value* parent = named.objects[i]->find("parent");
    if (!parent) continue;
    const auto found = named.byFoldedName.find(foldCase(parent->name()));
    if (found == named.byFoldedName.end())
      parent->fail("there is no data layer named " + inQuotes(parent->text()) +
                   didYouMean(parent->text(), named.names));
    if (layers[found->second].runtime && !layers[i].runtime)
      parent->fail("an editor-only layer cannot be under a runtime layer; give it another parent, or none");
    parents[i] = found->second;
    layers[i].parent = layers[found->second].instanceName;
  }
  for (std::size_t i = 0; i < layers.size(); ++i) {
    std::optional<std::size_t> above = parents[i];
    for (int depth = 1; above && above != i && depth < kMaxNesting; ++depth) above = parents[*above];
    if (above)
      named.objects[i]->get("parent").fail(
          fmt::format("the parents of data layer {} form a cycle or nest deeper than {}; remove one",
                      inQuotes(layers[i].name), kMaxNesting));
  }
}

std::vector<LayerDefinition> readLayers(const Value* array) {
  const NamedObjects named = readNamedObjects(array, "data layer", kMaxDataLayers,
                                              {"name", "parent", "initial_state", "editor_only", "load_filter"});
  std::vector<LayerDefinition> layers;
  layers.reserve(named.objects.size());
  for (const Value* object : named.objects) layers.push_back(readLayer(*object));
  linkParents(named, layers);
  return layers;
}

void requireKnownVersion(const Value* version) {
  if (!version) return;
  if (version->integer() > kFormatVersion)
    version->fail(fmt::format("this level has format {}, newer than the {} that this worldcook reads; update worldcook",
                              version->integer(), kFormatVersion));
  version->numberAtLeast(1);
}

}  // namespace

LevelFile readLevel(std::string_view text) {
  forgetPositions();
  LevelFile file{.actors = splitActors(text)};
  ParseOptions options;
  if (!file.actors.empty()) options.skipped = {file.actors.front().begin(), file.actors.back().end()};
  Document document;
  const Value& level = document.parse(wholeFile(text), options);

  // A newer format's keys are not typing mistakes.
  requireKnownVersion(level.find("worldcook"));
  level.allowKeys({"worldcook", "partition", "data_layers", "external_actors", "pivot_offset", "actors", "$schema"});
  LevelSettings& settings = file.settings;
  settings.savedBy = kDefaultEngine;
  settings.partition = readPartition(level.find("partition"));
  settings.layers = readLayers(level.find("data_layers"));
  settings.externalActors = level.flag("external_actors", false);
  if (const Value* pivot = level.find("pivot_offset")) settings.pivotOffset = pivot->vec3();

  if (const Value* actors = level.find("actors")) {
    // There are items left only if the key is spelled with escapes, which the split does not follow.
    for (const Value& actor : actors->items()) file.actors.push_back(actor.raw());
    if (settings.externalActors && !file.actors.empty())
      actors->failAtKey(
          R"(a level with "external_actors" holds no "actors"; move each to a file under __ExternalActors__)");
  }
  return file;
}

}  // namespace worldcook::json

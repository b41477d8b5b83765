#include "cooker/sources/unreal/unreal_layers.h"

#include <fmt/format.h>

#include "formats/unreal/files/actor_file.h"

namespace worldcook {
namespace {

// For an asset path, its package after redirectors. A layer name stays as it is.
std::string canonicalLayerAsset(UnrealContent& content, const std::string& entry) {
  if (!entry.starts_with('/')) return entry;
  // A private layer's asset lies inside its instance.
  if (entry.find(':') != std::string::npos) return std::string(shortName(entry.substr(0, entry.rfind('.'))));
  const auto package = content.find(packageOf(entry));
  return package ? package->name : std::string(packageOf(entry));
}

void readExternalLayers(Inputs& inputs, const std::string& folder, std::vector<LayerDefinition>& layers,
                        Diagnostics& diagnostics) {
  const FileTree& tree = inputs.list(folder, {".uasset", 2});
  for (const ListedFile& listed : tree.files) {
    const std::string path = joinPath(tree.folder, listed.path);
    try {
      if (const auto& layer =
              inputs.parse({.path = path, .fingerprint = listed.fingerprint}, unreal::readExternalLayer))
        layers.push_back(*layer);
    } catch (const InputError& error) {
      diagnostics.error("unreadable-layer", {path}, error);
    }
  }
}

// Gives why that could not be done, or nothing.
std::string readLayerAsset(UnrealContent& content, LayerDefinition& layer) {
  const unreal::AssetFacts* facts = content.factsOf(packageOf(layer.asset));
  layer.asset = canonicalLayerAsset(content, layer.asset);
  layer.name = shortName(layer.asset);
  // Without its asset, whatever an instance or the layer itself says about filtering is taken at its word.
  layer.filterable = !facts || !facts->layer || facts->layer->filterable;
  if (!facts || !facts->layer) return content.find(layer.asset) ? "unreadable" : "not in the project";
  layer.runtime = facts->layer->runtime;
  layer.external = facts->layer->external;
  layer.loadFilter = facts->layer->loadFilter;
  return "";
}

std::string objectFolderOf(const ScannedLevel& level) {
  constexpr std::string_view kActors = "__ExternalActors__";
  return std::string(level.wantedActorFolder)
      .replace(level.wantedActorFolder.rfind(kActors), kActors.size(), "__ExternalObjects__");
}

}  // namespace

void resolveLayerUses(ActorClass& actor, UnrealContent& content) {
  ActorSettings& settings = actor.settings;
  const auto add = [&](const std::string& entry) {
    const unreal::AssetFacts* facts = content.factsOf(packageOf(entry));
    actor.layers.push_back(
        {entry, canonicalLayerAsset(content, entry), facts && facts->layer && !facts->layer->runtime});
  };
  if (settings.dataLayers) std::ranges::for_each(*settings.dataLayers, add);
  if (!settings.externalDataLayer.value_or("").empty()) add(*settings.externalDataLayer);
  if (!settings.actorFilter) return;
  for (FilterEntry& entry : *settings.actorFilter) entry.layer = canonicalLayerAsset(content, entry.layer);
}

std::vector<LayerDefinition> readUnrealLayers(const ScannedLevel& level, bool inMainWorld, Inputs& inputs,
                                              UnrealContent& content, Diagnostics& diagnostics) {
  std::vector<LayerDefinition> layers = level.facts.settings.layers;
  bool someAreExternal = false;
  for (const ActorRecord* record : level.actors) {
    if (!record->worldParts) continue;
    const WorldParts& parts = *record->worldParts;
    someAreExternal |= parts.layersAreExternal;
    if (!parts.layersAreExternal) layers.insert(layers.end(), parts.layers.begin(), parts.layers.end());
  }
  if (someAreExternal)
    readExternalLayers(
        inputs, level.extension ? objectFolderOf(level) : content.externalFolder(level.file, "__ExternalObjects__"),
        layers, diagnostics);
  // Files are listed in no fixed order.
  std::ranges::sort(layers, {}, [](const LayerDefinition& layer) { return saveToString(layer); });
  for (LayerDefinition& layer : layers) {
    const std::string problem = layer.asset.empty() ? "" : readLayerAsset(content, layer);
    if (problem.empty() || !inMainWorld) continue;
    diagnostics.error("missing-layer-asset", {level.file},
                      fmt::format("the data layer asset {} is {}, so it is unknown whether its actors stream; restore "
                                  "it, or delete the layer in the editor",
                                  layer.asset, problem));
  }
  return layers;
}

}  // namespace worldcook

#include "cooker/sources/unreal/unreal_layers.h"

#include <fmt/format.h>

#include "cooker/sources/common/external_actors.h"
#include "formats/unreal/files/actor_file.h"

namespace worldcook {
namespace {

// For an asset path, its package after redirectors. A layer name stays as it is.
std::string canonicalLayerAsset(UnrealContent& content, const std::string& entry) {
  if (!entry.starts_with('/')) return entry;
  const auto package = content.find(packageOf(entry));
  return package ? package->name : std::string(packageOf(entry));
}

void readExternalLayers(Inputs& inputs, const std::string& folder, std::vector<LayerDefinition>& layers,
                        Diagnostics& diagnostics) {
  const FileTree& tree = inputs.list(folder, kExternalPackages);
  reportUnreadableFolders(tree, diagnostics);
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

void readLayerAsset(UnrealContent& content, const ScannedLevel& main, LayerDefinition& layer,
                    Diagnostics& diagnostics) {
  const auto package = content.find(packageOf(layer.asset));
  const unreal::AssetFacts* facts = content.factsOf(packageOf(layer.asset));
  layer.asset = canonicalLayerAsset(content, layer.asset);
  layer.name = shortName(layer.asset);
  if (!facts || !facts->layer) {
    diagnostics.error(
        "missing-layer-asset", {main.file},
        fmt::format("the data layer asset {} is {}, so it is unknown whether its actors stream; restore it, or delete "
                    "the layer in the editor",
                    layer.asset, package ? "unreadable" : "not in the project"));
    return;
  }
  layer.runtime = facts->layer->runtime;
  layer.external = facts->layer->external;
  layer.loadFilter = facts->layer->loadFilter;
}

}  // namespace

std::vector<LayerUse> layersUsedBy(const ActorSettings& settings, UnrealContent& content) {
  std::vector<LayerUse> layers;
  const auto add = [&](const std::string& entry) { layers.push_back({entry, canonicalLayerAsset(content, entry)}); };
  if (settings.dataLayers) std::ranges::for_each(*settings.dataLayers, add);
  if (!settings.externalDataLayer.value_or("").empty()) add(*settings.externalDataLayer);
  return layers;
}

std::vector<LayerDefinition> readUnrealLayers(const ScannedLevel& main, Inputs& inputs, UnrealContent& content,
                                              Diagnostics& diagnostics) {
  std::vector<LayerDefinition> layers = main.facts.settings.layers;
  bool someAreExternal = false;
  for (const ActorRecord* record : main.actors) {
    if (!record->worldParts) continue;
    const WorldParts& parts = *record->worldParts;
    someAreExternal |= parts.layersAreExternal;
    if (!parts.layersAreExternal) layers.insert(layers.end(), parts.layers.begin(), parts.layers.end());
  }
  if (someAreExternal)
    readExternalLayers(inputs, content.externalFolder(main.file, "__ExternalObjects__"), layers, diagnostics);
  // Files are listed in no fixed order.
  std::ranges::sort(layers, {}, [](const LayerDefinition& layer) { return saveToString(layer); });
  for (LayerDefinition& layer : layers) {
    if (!layer.asset.empty()) readLayerAsset(content, main, layer, diagnostics);
  }
  return layers;
}

}  // namespace worldcook

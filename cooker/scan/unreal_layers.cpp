#include "cooker/scan/unreal_layers.h"

#include <fmt/format.h>

#include "cooker/scan/external_actors.h"
#include "formats/unreal/actor_file.h"

namespace worldcook {
namespace {

void readExternalLayers(ScanContext& context, const std::string& folder, std::vector<LayerDefinition>& layers) {
  const FileTree& tree = context.inputs.tree(folder, TreeKind::UnrealPackages, true);
  reportUnreadableFolders(tree, context.diagnostics);
  for (const ListedFile& listed : tree.files) {
    const std::string path = joinPath(tree.folder, listed.path);
    try {
      const auto read = [&] { return unreal::readExternalLayer(context.inputs.read(path)); };
      if (const auto layer = context.memory.recall(path, listed.stamp, read)) layers.push_back(*layer);
    } catch (const InputError& error) {
      context.diagnostics.error("unreadable-layer", {path}, error);
    }
  }
}

void readLayerAsset(ScanContext& context, UnrealContent& content, const ScannedLevel& main, LayerDefinition& layer) {
  const auto package = content.find(packageOf(layer.asset));
  const unreal::AssetFacts* facts = package ? content.factsOf(package->file) : nullptr;
  layer.asset = canonicalLayerAsset(content, layer.asset);
  layer.name = shortName(layer.asset);
  if (!facts || !facts->layer) {
    context.diagnostics.error(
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

std::string canonicalLayerAsset(UnrealContent& content, const std::string& entry) {
  if (!entry.starts_with('/')) return entry;
  const auto package = content.find(packageOf(entry));
  return package ? package->name : std::string(packageOf(entry));
}

std::vector<LayerDefinition> readUnrealLayers(ScanContext& context, UnrealContent& content, const ScannedLevel& main) {
  std::vector<LayerDefinition> layers = main.facts.settings.layers;
  bool someAreExternal = false;
  for (const ActorRecord* record : main.actors) {
    if (!record->worldParts) continue;
    const WorldParts& parts = *record->worldParts;
    someAreExternal |= parts.layersAreExternal;
    if (!parts.layersAreExternal) layers.insert(layers.end(), parts.layers.begin(), parts.layers.end());
  }
  if (someAreExternal) readExternalLayers(context, content.externalFolder(main.file, "__ExternalObjects__"), layers);
  // Files are listed in no fixed order.
  std::ranges::sort(layers, {}, [](const LayerDefinition& layer) { return saveToString(layer); });
  for (LayerDefinition& layer : layers) {
    if (!layer.asset.empty()) readLayerAsset(context, content, main, layer);
  }
  return layers;
}

}  // namespace worldcook

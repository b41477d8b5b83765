#include "formats/unreal/files/world_parts.h"

#include <absl/container/flat_hash_map.h>

#include "formats/core/limits.h"
#include "formats/unreal/files/partition_settings.h"

namespace worldcook::unreal {
namespace {

StreamingState readState(const Value& value) {
  const std::optional<std::string> state = value.asText();
  return state == "Activated" ? StreamingState::Activated
         : state == "Loaded"  ? StreamingState::Loaded
                              : StreamingState::Unloaded;
}

void readLayers(const Package& package, const Properties& actor, WorldParts& parts) {
  std::vector<Value> instances = actor["DataLayerInstances"].elements();
  if (instances.empty()) instances = actor["WorldDataLayers"].elements();
  if (instances.size() > kMaxDataLayers)
    throw InputError("it has more than " + std::to_string(kMaxDataLayers) + " data layers, which is the limit");
  absl::flat_hash_map<Ref, std::size_t> indices;
  for (const Value& instance : instances) {
    const Ref ref = instance.asRef().value_or(0);
    if (ref > 0 && indices.emplace(ref, parts.layers.size()).second) parts.layers.push_back(readLayer(package, ref));
    parts.layersAreExternal |= ref < 0;
  }
  if (const Ref root = actor["RootExternalDataLayerInstance"].asRef().value_or(0); root > 0 && !indices.contains(root))
    parts.layers.push_back(readLayer(package, root));
  parts.layersAreExternal |= actor["bUseExternalPackageDataLayerInstances"].asBool().value_or(false);

  const std::vector<Value> renames = actor["DeprecatedDataLayerNameToDataLayerInstance"].elements();
  for (std::size_t key = 0; key + 1 < renames.size(); key += 2) {
    const auto layer = indices.find(renames[key + 1].asRef().value_or(0));
    if (layer != indices.end()) parts.layers[layer->second].formerNames.push_back(renames[key].asText().value_or(""));
  }
}

HlodSourceActor readHlodSourceActor(const Properties& entry) {
  const auto textOf = [&](std::string_view name) {
    return entry[name].asText().value_or(entry[name].asPath().value_or(""));
  };
  const std::string path = textOf(entry["Path"] ? "Path" : "ActorPath");
  HlodSourceActor source{std::string(shortName(path))};
  // A map that was made from a template keeps the template's name, so only the placement tells the main level.
  const Properties placement = entry["ContainerID"].fields();
  if (!placement["Guid"].asGuid().value_or(Guid{}) && placement["ID"].asInteger().value_or(0) == 0) return source;
  source.level = textOf("ContainerPackage");
  source.levelLocation = entry["ContainerTransform"].fields()["Translation"].asVector().value_or(Vec3{});
  return source;
}

void readHlodSource(const Package& package, const Properties& actor, WorldParts& parts) {
  // From 5.3 the list has an object of its own.
  const Ref holder = actor["SourceActors"].asRef().value_or(0);
  for (const Value& entry :
       (holder > 0 ? Properties::of(package, holder)["Actors"] : actor["HLODSubActors"]).elements()) {
    if (entry.hasFields()) parts.hlodSourceActors.push_back(readHlodSourceActor(entry.fields()));
  }
  parts.hlodSourceGuid = actor["SourceCellGuid"].asGuid().value_or(Guid{});
  if (!parts.hlodSourceGuid) parts.hlodSourceName = actor["ActorLabel"].asText().value_or("");
}

}  // namespace

std::optional<WorldParts> readWorldParts(const Package& package, Ref actor, ClassRole role) {
  if (role != ClassRole::DataLayers && role != ClassRole::GridInfo && role != ClassRole::Hlod) return std::nullopt;
  const Properties properties = Properties::of(package, actor);
  WorldParts parts;
  if (role == ClassRole::DataLayers) readLayers(package, properties, parts);
  if (role == ClassRole::GridInfo) parts.grids.push_back(readSpatialGrid(properties["GridSettings"].fields()));
  if (role == ClassRole::Hlod) readHlodSource(package, properties, parts);
  return parts;
}

LayerDefinition readLayer(const Package& package, Ref instance) {
  LayerDefinition layer;
  layer.instanceName = layer.name = package.name(instance).str();
  layer.external = package.className(instance) == "ExternalDataLayerInstance";
  if (layer.external) layer.initialState = StreamingState::Activated;
  for (const auto& [name, index, value] : Properties::of(package, instance)) {
    const Ref ref = value.asRef().value_or(0);
    if (name == "Parent" && ref != 0) layer.parent = package.name(ref).str();
    // A private layer's asset is an export. Such a layer is always an editor layer.
    if (name == "DataLayerAsset" && ref <= 0) layer.asset = value.asPath().value_or("");
    if (name == "InitialRuntimeState" || name == "InitialState") layer.initialState = readState(value);
    if (name == "DataLayerLabel" || name == "Label") layer.name = value.asText().value_or(layer.name);
    if (name == "bIsRuntime" || name == "bIsDynamicallyLoaded") layer.runtime = value.asBool().value_or(false);
    if (name == "bIsIncludedInActorFilterDefault") layer.includedByDefault = value.asBool().value_or(true);
    if (name == "DataLayerType") layer.runtime = value.asText() == "Runtime";
    if (name == "DeprecatedDataLayerFName") layer.formerNames.push_back(value.asText().value_or(""));
  }
  if (!layer.asset.empty()) layer.name = shortName(layer.asset);
  return layer;
}

}  // namespace worldcook::unreal

#include "tests/writers/unreal_exports.h"

#include <absl/strings/escaping.h>

namespace worldcook::testing {
namespace {

void writeLayers(PackageWriter& package, const WorldParts& parts, int actor, PropertyWriter& properties) {
  if (parts.layersAreExternal) return;
  std::vector<int> refs;
  absl::flat_hash_map<std::string, int> byName;
  for (const LayerDefinition& layer : parts.layers)
    refs.push_back(byName[layer.instanceName] = package.addExport(layerClass(layer), actor, layer.instanceName));
  UnrealBytes renames;
  int renameCount = 0;
  for (std::size_t i = 0; i < refs.size(); ++i) {
    package.setData(refs[i], layerProperties(package, parts.layers[i], byName[parts.layers[i].parent]).bytes());
    for (const std::string& former : parts.layers[i].formerNames)
      package.writeName(renames, former), renames.i32(refs[i]), ++renameCount;
  }
  properties.objects(package.version.minor == 0 ? "WorldDataLayers" : "DataLayerInstances", refs, true);
  properties.raw("DeprecatedDataLayerNameToDataLayerInstance",
                 {{"MapProperty", 2}, {"NameProperty"}, {"WeakObjectProperty"}},
                 UnrealBytes().i32(0).i32(renameCount).raw(renames.data).data);
}

void writeHlodSources(PackageWriter& package, const std::vector<HlodSourceActor>& sources, int actor,
                      PropertyWriter& properties) {
  const bool isMapping = package.version.minor >= 4;
  std::vector<PropertyWriter> entries;
  for (const HlodSourceActor& source : sources) {
    const std::string level = source.level.empty() ? "/Engine/Maps/Template" : source.level;
    entries.emplace_back(package)
        .name(isMapping ? "Path" : "ActorPath", levelPathOf(level) + '.' + source.name)
        .name("ContainerPackage", level)
        .structure("ContainerID", "ActorContainerID",
                   PropertyWriter(package).guid("Guid", source.level.empty() ? Guid{} : guidOf(level)))
        .structure("ContainerTransform", "Transform",
                   PropertyWriter(package).vector("Translation", source.levelLocation));
  }
  const char* type = isMapping ? "WorldPartitionRuntimeCellObjectMapping" : "HLODSubActor";
  if (package.version.minor < 3) {
    properties.structures("HLODSubActors", type, entries);
    return;
  }
  const int holder = package.addExport("/Script/Engine.WorldPartitionHLODSourceActorsFromCell", actor, "Sources");
  package.setData(holder, PropertyWriter(package).structures("Actors", type, entries).bytes());
  properties.object("SourceActors", holder);
}

PropertyWriter rootProperties(PackageWriter& package, const UnrealActor& actor) {
  const ActorSettings& settings = actor.settings;
  PropertyWriter root(package);
  actor.mesh.empty() ? root.vector("BoxExtent", actor.extent)
                     : root.object("StaticMesh", package.importObject(actor.mesh));
  PartialTransform transform;
  if (!settings.inheritsLocation) transform.location = actor.location;
  if (!settings.inheritsRotation) transform.rotation = actor.rotation;
  if (!settings.inheritsScale) transform.scale = actor.scale;
  writeTransform(transform, root);
  return root;
}

}  // namespace

ActorExports addActorExports(PackageWriter& package, const UnrealActor& actor, int level, bool isAsset) {
  const int ref = package.addExport(classOf(actor), level, actor.name, isAsset);
  const std::string& root = actor.settings.rootComponent;
  return {ref,
          package.addExport(actor.mesh.empty() ? "/Script/Engine.BoxComponent" : "/Script/Engine.StaticMeshComponent",
                            ref, root.empty() ? "Root" : root)};
}

void writeActorData(PackageWriter& package, const UnrealActor& actor, ActorExports exports,
                    const std::function<ActorExports(const Guid&)>& find) {
  PropertyWriter root = rootProperties(package, actor);
  if (actor.parent != nullptr) root.object("AttachParent", find(guidOf(*actor.parent)).root);
  package.setData(exports.root, root.bytes());

  PropertyWriter properties(package);
  properties.object("RootComponent", exports.root);
  if (package.version.ue4 >= 522) properties.guid("ActorGuid", guidOf(actor));
  if (!actor.label.empty()) properties.string("ActorLabel", actor.label);
  writeSettings(package, actor.settings, properties);
  std::vector<int> refs;
  for (const Guid& guid : actor.references) refs.push_back(find(guid).actor);
  for (const std::string& asset : actor.assets) refs.push_back(package.importObject(asset));
  if (!refs.empty()) properties.objects("Uses", refs);

  const WorldParts& parts = actor.parts;
  if (!parts.layers.empty()) writeLayers(package, parts, exports.actor, properties);
  if (!parts.grids.empty())
    properties.structure("GridSettings", "SpatialHashRuntimeGrid", spatialGridFields(package, parts.grids[0].grid));
  if (parts.hlodSourceGuid) properties.guid("SourceCellGuid", parts.hlodSourceGuid);
  if (!parts.hlodSourceActors.empty()) writeHlodSources(package, parts.hlodSourceActors, exports.actor, properties);
  for (const auto& [name, value] : actor.numbers) properties.real(name, value);
  package.setData(exports.actor, properties.bytes(), actor.data);
}

void writeSettings(PackageWriter& package, const ActorSettings& settings, PropertyWriter& properties) {
  if (settings.spatiallyLoaded) properties.boolean("bIsSpatiallyLoaded", *settings.spatiallyLoaded);
  if (settings.editorOnly) properties.boolean("bIsEditorOnlyActor", *settings.editorOnly);
  if (settings.mainWorldOnly) properties.boolean("bIsMainWorldOnly", *settings.mainWorldOnly);
  if (settings.grid) properties.name("RuntimeGrid", *settings.grid);
  if (settings.hlodLayer) properties.object("HLODLayer", package.importObject(*settings.hlodLayer));
  if (settings.tags) properties.names("Tags", *settings.tags);
  if (settings.dataLayers) {
    std::vector<int> assets;
    std::vector<PropertyWriter> named;
    for (const std::string& layer : *settings.dataLayers) {
      layer.starts_with('/') ? assets.push_back(package.importObject(layer))
                             : named.push_back(PropertyWriter(package).name("Name", layer));
    }
    named.empty() ? properties.objects("DataLayerAssets", assets)
                  : properties.structures("DataLayers", "ActorDataLayer", named);
  }
  if (const auto& level = settings.instancedLevel)
    properties.softObject("WorldAsset", *level + '.' + std::string(shortName(*level)));
  if (settings.instanceMode == InstanceMode::Streamed)
    properties.enumerator("DesiredRuntimeBehavior", "ELevelInstanceRuntimeBehavior", "LevelStreaming");
}

void writeTransform(const PartialTransform& transform, PropertyWriter& properties) {
  if (transform.location) properties.vector("RelativeLocation", *transform.location);
  if (const auto& turn = transform.rotation)
    properties.reals("RelativeRotation", "Rotator", {turn->pitch, turn->yaw, turn->roll});
  if (transform.scale) properties.vector("RelativeScale3D", *transform.scale);
}

PropertyWriter gridFields(PackageWriter& package, const Grid& grid) {
  return PropertyWriter(package)
      .integer("CellSize", static_cast<std::int32_t>(grid.cellSize))
      .real("LoadingRange", grid.loadingRange)
      .integer("Priority", grid.priority)
      .boolean("bBlockOnSlowStreaming", grid.blockOnSlowStreaming)
      .boolean("bClientOnlyVisible", grid.clientOnly);
}

PropertyWriter spatialGridFields(PackageWriter& package, const Grid& grid) {
  return gridFields(package, grid)
      .name("GridName", grid.name)
      .reals("Origin", "Vector2D", {grid.origin.x, grid.origin.y});
}

std::string_view layerClass(const LayerDefinition& layer) {
  if (layer.asset.empty()) return "/Script/Engine.DataLayer";
  return layer.external ? "/Script/Engine.ExternalDataLayerInstance" : "/Script/Engine.DataLayerInstanceWithAsset";
}

PropertyWriter layerProperties(PackageWriter& package, const LayerDefinition& layer, int parent) {
  PropertyWriter properties(package);
  layer.asset.empty() ? properties.name("DataLayerLabel", layer.name).boolean("bIsRuntime", layer.runtime)
                      : properties.object("DataLayerAsset", package.importObject(layer.asset));
  if (parent != 0) properties.object("Parent", parent);
  if (layer.initialState != StreamingState::Unloaded) {
    properties.enumerator("InitialRuntimeState", "EDataLayerRuntimeState",
                          layer.initialState == StreamingState::Loaded ? "Loaded" : "Activated");
  }
  return properties;
}

std::string toBase64(const std::string& bytes) {
  return absl::Base64Escape(bytes);
}

std::string levelPathOf(std::string_view mapPackage) {
  return std::string(mapPackage) + '.' + std::string(shortName(mapPackage)) + ":PersistentLevel";
}

}  // namespace worldcook::testing

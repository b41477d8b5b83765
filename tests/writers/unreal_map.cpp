#include <absl/strings/escaping.h>
#include <absl/strings/str_split.h>
#include <fmt/core.h>

#include <cmath>

#include "tests/writers/unreal_exports.h"
#include "tests/writers/unreal_files.h"

namespace worldcook::testing {
namespace {

constexpr std::uint32_t kMapFlag = 0x20000;

PartitionSettings partitionOf(HashKind hash, const std::vector<Grid>& grids) {
  PartitionSettings settings{.runtimeHash = hash};
  for (const Grid& grid : grids) settings.grids.push_back({grid, grid.name});
  return settings;
}

void writeSwitch(PropertyWriter& properties, std::string_view name, std::optional<bool> value) {
  properties.enumerator(name, "EProjectDefault", !value ? "ProjectDefault" : *value ? "Enabled" : "Disabled");
}

int addSpatialHash(PackageWriter& package, const PartitionSettings& settings, int outer) {
  const int hash = package.addExport("/Script/Engine.WorldPartitionRuntimeSpatialHash", outer, "RuntimeHash");
  std::vector<PropertyWriter> grids;
  grids.reserve(settings.grids.size());
  for (const GridSettings& each : settings.grids) grids.push_back(spatialGridFields(package, each.grid));
  PropertyWriter properties(package);
  properties.structures("Grids", "SpatialHashRuntimeGrid", grids).boolean("bEnableZCulling", settings.cullByHeight);
  // As the editor does, this leaves out what equals a new map's default.
  const auto write = [&](std::string_view name, std::optional<bool> value, bool byDefault) {
    if (package.version.fortnite >= 104 && value != byDefault) writeSwitch(properties, name, value);
  };
  write("UseAlignedGridLevels", settings.switches.aligned, false);
  write("SnapNonAlignedGridLevelsToLowerLevels", settings.switches.snapToLowerLevels, false);
  write("PlaceSmallActorsUsingLocation", settings.switches.smallActorsByCentre, true);
  write("PlacePartitionActorsUsingLocation", settings.switches.partitionActorsByCentre, true);
  package.setData(hash, properties.bytes());
  return hash;
}

int addPartitionLayer(PackageWriter& package, const GridSettings& settings, int hash) {
  const Grid& grid = settings.grid;
  std::string className = settings.persistent ? "RuntimePartitionPersistent" : "RuntimePartitionLHGrid";
  if (!settings.unsupportedClass.empty()) className = settings.unsupportedClass;
  const int layer = package.addExport("/Script/Engine." + className, hash, "Layer" + grid.name);
  PropertyWriter properties = gridFields(package, grid);
  properties.name("Name", grid.name).integer("HLODIndex", settings.hlodIndex);
  if (package.version.minor >= 5) properties.boolean("bIs2D", grid.is2D).vector("Origin", grid.origin);
  if (settings.boundsMethod != BoundsMethod::ClippedContent) {
    properties.enumerator("BoundsMethod", "ERuntimePartitionCellBoundsMethod",
                          settings.boundsMethod == BoundsMethod::Content ? "UseContent" : "UseCellBounds");
  }
  package.setData(layer, properties.bytes());
  return layer;
}

int addHashSet(PackageWriter& package, const PartitionSettings& settings, int outer) {
  const int hash = package.addExport("/Script/Engine.WorldPartitionRuntimeHashSet", outer, "RuntimeHash");
  std::vector<PropertyWriter> partitions;
  for (auto grid = settings.grids.begin(); grid != settings.grids.end();) {
    PropertyWriter& fields = partitions.emplace_back(package);
    fields.name("Name", grid->actorKey.empty() ? grid->grid.name : grid->actorKey);
    fields.object("MainLayer", addPartitionLayer(package, *grid, hash));
    std::vector<PropertyWriter> setups;
    for (++grid; grid != settings.grids.end() && grid->actorKey.find(':') != std::string::npos; ++grid) {
      setups.emplace_back(package)
          .name("Name", grid->actorKey.substr(grid->actorKey.find(':') + 1))
          .object("PartitionLayer", addPartitionLayer(package, *grid, hash));
    }
    fields.structures("HLODSetups", "RuntimePartitionHLODSetup", setups);
  }
  package.setData(hash,
                  PropertyWriter(package).structures("RuntimePartitions", "RuntimePartitionDesc", partitions).bytes());
  return hash;
}

int addPartition(PackageWriter& package, const PartitionSettings& settings, int worldSettings) {
  const int partition = package.addExport("/Script/Engine.WorldPartition", worldSettings, "WorldPartition_0");
  PropertyWriter properties(package);
  properties.object("RuntimeHash", (settings.runtimeHash == HashKind::Spatial ? addSpatialHash : addHashSet)(
                                       package, settings, partition));
  if (!settings.streamingEnabled) properties.boolean("bEnableStreaming", false);
  if (settings.layerLogic == LayerLogic::And)
    properties.enumerator("DataLayersLogicOperator", "EWorldPartitionDataLayersLogicOperator", "And");
  if (settings.serverStreaming) writeSwitch(properties, "ServerStreamingMode", settings.serverStreaming);
  if (settings.serverStreamingOut) writeSwitch(properties, "ServerStreamingOutMode", settings.serverStreamingOut);
  if (settings.hasCellTransformers) {
    const int type = package.importObject("/Script/Engine.WorldPartitionRuntimeCellTransformerISM");
    const PropertyWriter stack[] = {
        PropertyWriter(package).object("Class", type).object("Instance", package.addExport(type, partition, "Merge"))};
    properties.structures("RuntimeCellsTransformerStack", "RuntimeCellTransformerInstance", stack);
  }
  package.setData(partition, properties.bytes());
  return partition;
}

void addSublevel(PackageWriter& package, const Sublevel& sublevel, int world) {
  const std::string name(shortName(sublevel.level));
  const auto& [rotation, location, scale] = sublevel.transform;
  PropertyWriter properties(package);
  properties.softObject("WorldAsset", sublevel.level + '.' + name)
      .structure("LevelTransform", "Transform",
                 PropertyWriter(package)
                     .reals("Rotation", "Quat", {rotation.x, rotation.y, rotation.z, rotation.w})
                     .vector("Translation", location)
                     .vector("Scale3D", scale));
  if (sublevel.initialState >= StreamingState::Loaded) properties.boolean("bInitiallyLoaded", true);
  if (sublevel.initialState == StreamingState::Activated) properties.boolean("bInitiallyVisible", true);
  const char* classPath =
      sublevel.alwaysLoaded ? "/Script/Engine.LevelStreamingAlwaysLoaded" : "/Script/Engine.LevelStreamingDynamic";
  package.setData(package.addExport(classPath, world, "Streaming" + name), properties.bytes());
}

std::string tileBlock(const UnrealTile& tile, const UnrealVersion& version) {
  UnrealBytes out;
  out.i32(std::llround(tile.position.x)).i32(std::llround(tile.position.y));
  if (version.fortnite >= 1) out.i32(std::llround(tile.position.z));
  out.reals(version.ue5 >= 1004, {-100, -100, -100, 100, 100, 100}).u8(1);
  out.string("MainLayer").zeros(12).i32(50000).i32(tile.streamsByDistance).i32(0);
  return out.string(tile.parent).i32(0).i32(0).data;
}

// Gives the script's actor.
int addLevelScript(PackageWriter& package, const UnrealLevelScript& script, int level) {
  const auto uses = [&](const std::vector<std::string>& paths) {
    std::vector<int> refs;
    for (const std::string& path : paths) {
      int& ref = refs.emplace_back(level);
      for (const absl::string_view name : absl::StrSplit(path, '.')) ref = package.importInside(ref, std::string(name));
    }
    return PropertyWriter(package).objects("Uses", refs);
  };
  const int blueprint = package.addExport("/Script/Engine.LevelScriptBlueprint", level, "Script");
  const int graph = package.addExport("/Script/Engine.EdGraph", blueprint, "EventGraph");
  package.setData(package.addExport("/Script/BlueprintGraph.K2Node_Literal", graph, "Node"),
                  uses(script.usedByGraph).bytes());
  const int actor = package.addExport("/Script/Engine.LevelScriptActor", level, "Script_C_1");
  package.setData(actor, uses(script.usedByActor).guid("ActorGuid", script.guid).bytes());
  return actor;
}

// Gives the level's list of actors.
std::string addActors(PackageWriter& package, const UnrealMap& map, int level, int worldSettings, int script) {
  UnrealBytes list;
  if (map.version.legacy > -7) list.i32(level);  // The list's owner.
  list.i32(map.actors.size() + 3)
      .i32(worldSettings)
      .i32(package.addExport("/Script/Engine.Brush", level, "Brush_0"))
      .i32(script);
  std::vector<ActorExports> exports;
  absl::flat_hash_map<Guid, ActorExports, std::hash<Guid>> byGuid;
  if (map.script) byGuid[map.script->guid] = {script};
  for (const UnrealActor& actor : map.actors) {
    exports.push_back(byGuid[guidOf(actor)] = addActorExports(package, actor, level, false));
    list.i32(exports.back().actor);
  }
  for (std::size_t i = 0; i < exports.size(); ++i)
    writeActorData(package, map.actors[i], exports[i], [&](const Guid& guid) { return byGuid[guid]; });
  return list.data;
}

std::string vectorTag(Vec3 vector) {
  std::string parts;
  for (const auto& [axis, value] : {std::pair('X', vector.x), std::pair('Y', vector.y), std::pair('Z', vector.z)}) {
    if (value != 0) parts += fmt::format("{}{}={:.2f}", parts.empty() ? "" : ", ", axis, value);
  }
  return "V(" + (parts.empty() ? "0" : parts) + ")";
}

std::string actorsTag(const UnrealMap& map) {
  std::string tag;
  for (const UnrealActor& actor : map.actors) {
    tag += fmt::format("{}{}.{},{},{}", tag.empty() ? "" : ";", levelPathOf(map.package), actor.name,
                       nativeClassOf(actor), toBase64(writeDescriptor(actor, map.version)));
    if (map.version.minor >= 6)
      tag += ',' + (actor.settings.blueprintClass.empty() ? "None" : actor.settings.blueprintClass);
  }
  return tag;
}

PackageWriter::Tags worldTags(const UnrealMap& map) {
  PackageWriter::Tags tags;
  if (map.partition) tags.emplace_back("LevelIsPartitioned", "1");
  if (map.externalActors) tags.emplace_back("LevelIsUsingExternalActors", "1");
  if (map.pivotOffset != Vec3{}) tags.emplace_back("LevelInstancePivotOffset", vectorTag(map.pivotOffset));
  if (!map.bounds.empty()) {
    tags.emplace_back("LevelBoundsLocation", vectorTag(map.bounds.centre()));
    tags.emplace_back("LevelBoundsExtent", vectorTag(map.bounds.size() * 0.5));
  }
  std::string guids;
  for (const Guid& guid : map.referencedActors)
    guids += (guids.empty() ? "" : ",") + absl::WebSafeBase64Escape(absl::HexStringToBytes(toString(guid)));
  if (!guids.empty()) tags.emplace_back("WorldExternalActorsReferences", guids);
  if (map.tagged.value_or(map.version.minor >= 5 && !map.actors.empty()))
    tags.emplace_back("ActorsMetaData", actorsTag(map));
  return tags;
}

}  // namespace

PartitionSettings spatialHash(const std::vector<Grid>& grids) {
  return partitionOf(HashKind::Spatial, grids);
}

PartitionSettings hashSet(const std::vector<Grid>& grids) {
  return partitionOf(HashKind::Loose, grids);
}

std::string writeMap(const UnrealMap& map) {
  PackageWriter package(map.package, map.version);
  package.flags = kMapFlag;
  const int world = package.addExport("/Script/Engine.World", 0, shortName(map.package), true);
  const int level = package.addExport("/Script/Engine.Level", world, "PersistentLevel");
  const int worldSettings = package.addExport("/Script/Engine.WorldSettings", level, "WorldSettings");
  if (map.partition) {
    const int partition = addPartition(package, *map.partition, worldSettings);
    package.setData(worldSettings, PropertyWriter(package).object("WorldPartition", partition).bytes());
  }
  if (map.worldComposition)
    package.setData(worldSettings, PropertyWriter(package).boolean("bEnableWorldComposition", true).bytes());
  for (const Sublevel& sublevel : map.sublevels) addSublevel(package, sublevel, world);
  PropertyWriter properties(package);
  properties.object("WorldSettings", worldSettings).boolean("bUseExternalActors", map.externalActors);
  const int script = map.script ? addLevelScript(package, *map.script, level) : 0;
  if (map.script) properties.object("LevelScriptActor", script);
  if (map.tile) package.worldTile = tileBlock(*map.tile, map.version);
  package.setData(level, properties.bytes(), addActors(package, map, level, worldSettings, script));
  package.addRegistryObject(shortName(map.package), "/Script/Engine.World", worldTags(map));
  return package.finish();
}

}  // namespace worldcook::testing

// What a level file and its special actors say about their world, whichever format they came from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/database/index_codec.h"
#include "formats/level/descriptor.h"

namespace worldcook {

/// The N of engine 5.N. Anything older counts as 0.
using EngineMinor = std::int32_t;
constexpr EngineMinor kNewestEngine = 8;

/// Which box a level 0 cell of a loose grid streams by.
enum class BoundsMethod : std::uint8_t { ClippedContent, Content, Square };

struct GridSettings {
  Grid grid;                ///< Its name is the one in cell names. The members for the spatial hash only are not set.
  std::string actorKey;     ///< What actors call it: the grid's name, or `Partition:Setup` for a hash set's HLOD setup.
  bool persistent = false;  ///< A hash set partition in which nothing is spatial.
  std::string unsupportedClass;  ///< A partition class that we do not know; it is treated as a loose grid.
  std::int32_t hlodIndex = -1;
  BoundsMethod boundsMethod = BoundsMethod::ClippedContent;
};

/// The four switches of the spatial hash. An unset one is left to the project's ini.
struct HashSwitches {
  std::optional<bool> aligned, snapToLowerLevels, smallActorsByCentre, partitionActorsByCentre;
};

struct PartitionSettings {
  HashKind hash = HashKind::Loose;
  bool streamingEnabled = true;
  std::vector<GridSettings> grids;  ///< The first is the default.
  HashSwitches switches;
  bool cullByHeight = false;
  LayerLogic layerLogic = LayerLogic::Or;
  std::optional<bool> serverStreaming, serverStreamingOut;  ///< Unset: left to the project's ini.
};

/// A data layer instance.
struct LayerDefinition {
  std::string instanceName;  ///< `DataLayer_<32 digits>`, or a JSON layer's name. Cell names hash it.
  std::string parent;        ///< An instance name, or empty.
  std::string asset;         ///< `/Game/DL/Night.Night`. If set, the asset gives the name, `runtime` and `loadFilter`.
  std::string name;
  std::vector<std::string> formerNames;  ///< 5.0 names that descriptors may still use.
  bool runtime = false;
  bool external = false;
  StreamingState initialState = StreamingState::Unloaded;
  LoadFilter loadFilter = LoadFilter::None;
};

/// A classic sublevel.
struct Sublevel {
  std::string level;  ///< A package name.
  Transform transform;
  bool alwaysLoaded = false;
  StreamingState initialState = StreamingState::Unloaded;
};

struct LevelSettings {
  std::optional<PartitionSettings> partition;  ///< Unset if the level is not partitioned.
  bool externalActors = false;
  EngineMinor savedBy = 0;
  Vec3 pivotOffset;
  Box bounds;                          ///< The editor's box for the whole level; empty if it saved none.
  std::vector<Guid> referencedActors;  ///< What the map or its level script refers to.
  std::vector<LayerDefinition> layers;
  std::vector<Sublevel> sublevels;
};

/// What a few special actors add to their world.
struct WorldParts {
  std::vector<LayerDefinition> layers;  ///< From a `WorldDataLayers` actor.
  bool layersAreExternal = false;       ///< They are in files under `__ExternalObjects__` instead.
  std::vector<GridSettings> grids;      ///< From a `SpatialHashRuntimeGridInfo` actor.
  Guid hlodSourceGuid;                  ///< From an HLOD actor: its source cell's guid, from 5.2,
  std::string hlodSourceName;           ///< or before that a name that ends with the cell's, with its `_DL` suffix.
};

/// One actor, as a reader gives it. Readers overwrite every member, so reusing one saves allocations.
struct SourceActor {
  ActorDescriptor descriptor;
  /// The packages or files that it needs, sorted, each followed by a zero byte. Code (`/Script/`), its own level and
  /// other actors' packages are left out.
  std::string assets;
  std::optional<WorldParts> worldParts;
  EngineMinor savedBy = 0;

  // A JSON actor names other actors. The guids in its descriptor are unset until its whole level is known.
  std::string parentName;
  std::vector<std::string> referenceNames;
};

auto fieldsOf(Like<GridSettings> auto& v) {
  return std::tie(v.grid, v.actorKey, v.persistent, v.unsupportedClass, v.hlodIndex, v.boundsMethod);
}
auto fieldsOf(Like<HashSwitches> auto& v) {
  return std::tie(v.aligned, v.snapToLowerLevels, v.smallActorsByCentre, v.partitionActorsByCentre);
}
auto fieldsOf(Like<PartitionSettings> auto& v) {
  return std::tie(v.hash, v.streamingEnabled, v.grids, v.switches, v.cullByHeight, v.layerLogic, v.serverStreaming,
                  v.serverStreamingOut);
}
auto fieldsOf(Like<LayerDefinition> auto& v) {
  return std::tie(v.instanceName, v.parent, v.asset, v.name, v.formerNames, v.runtime, v.external, v.initialState,
                  v.loadFilter);
}
auto fieldsOf(Like<Sublevel> auto& v) {
  return std::tie(v.level, v.transform, v.alwaysLoaded, v.initialState);
}
auto fieldsOf(Like<LevelSettings> auto& v) {
  return std::tie(v.partition, v.externalActors, v.savedBy, v.pivotOffset, v.bounds, v.referencedActors, v.layers,
                  v.sublevels);
}
auto fieldsOf(Like<WorldParts> auto& v) {
  return std::tie(v.layers, v.layersAreExternal, v.grids, v.hlodSourceGuid, v.hlodSourceName);
}

}  // namespace worldcook

// What a level file and its special actors say about their world, whichever format they came from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/database/asset_types.h"
#include "formats/database/index_codec.h"
#include "formats/level/descriptor.h"

namespace worldcook {

/// The N of engine 5.N. Anything older counts as 0.
using EngineMinor = std::int32_t;
constexpr EngineMinor kNewestEngine = 8;
/// Whose rules partition a world that no editor does: a JSON level, or a map without World Partition.
constexpr EngineMinor kDefaultEngine = 7;

/// For `5.4`, `5.4.2` or `4.27`. The result may be past kNewestEngine.
std::optional<EngineMinor> parseEngineVersion(const std::string& text);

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
struct SpatialHashSwitches {
  std::optional<bool> aligned, snapToLowerLevels, smallActorsByCentre, partitionActorsByCentre;
};

struct PartitionSettings {
  HashKind runtimeHash = HashKind::Loose;
  bool streamingEnabled = true;
  std::vector<GridSettings> grids;  ///< The first is the default.
  SpatialHashSwitches switches;
  bool cullByHeight = false;
  bool hasCellTransformers = false;
  LayerLogic layerLogic = LayerLogic::Or;
  std::optional<bool> serverStreaming, serverStreamingOut;  ///< Unset: left to the project's ini.
};

/// The parts of meshes that a project's cook makes.
struct MeshSettings {
  bool distanceFields = false;
  bool nanite = true;
  bool shaderModel6 = false;  ///< After 5.0, Nanite needs it.
};

/// What a project's own files say.
struct ProjectSettings {
  std::optional<EngineMinor> engine;
  SpatialHashSwitches switches;
  std::optional<bool> serverStreaming, serverStreamingOut;
  bool allowsPropertyOverrides = false;
  MeshSettings meshes;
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
  bool filterable = false;        ///< An instance of its level can leave its actors out,
  bool includedByDefault = true;  ///< and does so without being told if this is false.
};

/// A classic sublevel, or a tile of World Composition.
struct Sublevel {
  std::string level;  ///< A package name.
  Transform transform;
  bool alwaysLoaded = false;  ///< The game need not ask for it.
  StreamingState initialState = StreamingState::Unloaded;
};

struct LevelSettings {
  std::optional<PartitionSettings> partition;  ///< Unset if the level is not partitioned.
  bool externalActors = false;
  EngineMinor savedBy = 0;
  Vec3 pivotOffset;
  Box bounds;                             ///< The editor's box for the whole level; empty if it saved none.
  std::vector<Guid> referencedActors;     ///< What the map or its level script refers to.
  std::vector<std::string> scriptActors;  ///< The same by name, for a map from before 5.3, which has no such list.
  Guid levelScript;                       ///< An actor that others may refer to, and that has no descriptor.
  std::vector<LayerDefinition> layers;
  std::vector<Sublevel> sublevels;
  bool worldComposition = false;  ///< The maps beside it are its tiles.
};

/// One of the actors that an HLOD was built from.
struct HlodSourceActor {
  std::string name;
  std::string level;   ///< Empty for the main level.
  Vec3 levelLocation;  ///< Where that level was placed.
};

/// What a few special actors add to their world.
struct WorldParts {
  std::vector<LayerDefinition> layers;  ///< From a `WorldDataLayers` actor.
  bool layersAreExternal = false;       ///< They are in files under `__ExternalObjects__` instead.
  std::vector<GridSettings> grids;      ///< From a `SpatialHashRuntimeGridInfo` actor.
  Guid hlodSourceGuid;                  ///< From an HLOD actor: its source cell's guid, from 5.2,
  std::string hlodSourceName;           ///< or before that a name that ends with the cell's, with its `_DL` suffix.
  std::vector<HlodSourceActor> hlodSourceActors;
};

/// The packages or files that something names, each once. Code (`/Script/`), its own level and actors' packages are
/// left out. Packages are sorted, and files keep the order in which they are listed.
struct AssetReferences {
  StringList hard, soft, editorOnly;

  StringList& of(ReferenceType type) {
    return type == ReferenceType::Hard ? hard : type == ReferenceType::Soft ? soft : editorOnly;
  }
  const StringList& of(ReferenceType type) const {
    return type == ReferenceType::Hard ? hard : type == ReferenceType::Soft ? soft : editorOnly;
  }
  auto operator<=>(const AssetReferences&) const = default;  // NOLINT(modernize-use-nullptr)
};

/// One actor, as a reader gives it. Readers overwrite every member, so reusing one saves allocations.
struct SourceActor {
  ActorDescriptor descriptor;
  AssetReferences assets;
  Weight weight;  ///< Without its assets. Zero in a format whose actors weigh what is stored of them.
  std::optional<WorldParts> worldParts;
  EngineMinor savedBy = 0;

  // A JSON actor names other actors. The guids in its descriptor are unset until its whole level is known.
  std::string parentName;
  std::vector<std::string> referenceNames;
};

WORLDCOOK_FIELDS(GridSettings, grid, actorKey, persistent, unsupportedClass, hlodIndex, boundsMethod);
WORLDCOOK_FIELDS(SpatialHashSwitches, aligned, snapToLowerLevels, smallActorsByCentre, partitionActorsByCentre);
WORLDCOOK_FIELDS(PartitionSettings, runtimeHash, streamingEnabled, grids, switches, cullByHeight, hasCellTransformers,
                 layerLogic, serverStreaming, serverStreamingOut);
WORLDCOOK_FIELDS(MeshSettings, distanceFields, nanite, shaderModel6);
WORLDCOOK_FIELDS(AssetReferences, hard, soft, editorOnly);
WORLDCOOK_FIELDS(ProjectSettings, engine, switches, serverStreaming, serverStreamingOut, allowsPropertyOverrides,
                 meshes);
WORLDCOOK_FIELDS(LayerDefinition, instanceName, parent, asset, name, formerNames, runtime, external, initialState,
                 loadFilter, filterable, includedByDefault);
WORLDCOOK_FIELDS(Sublevel, level, transform, alwaysLoaded, initialState);
WORLDCOOK_FIELDS(LevelSettings, partition, externalActors, savedBy, pivotOffset, bounds, referencedActors, scriptActors,
                 levelScript, layers, sublevels, worldComposition);
WORLDCOOK_FIELDS(HlodSourceActor, name, level, levelLocation);
WORLDCOOK_FIELDS(WorldParts, layers, layersAreExternal, grids, hlodSourceGuid, hlodSourceName, hlodSourceActors);

}  // namespace worldcook

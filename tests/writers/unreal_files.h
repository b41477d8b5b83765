// Writes the files of an Unreal project, as bytes, in the layout of any version. None has been opened in the editor.
//
//   const UnrealActor mill{.name = "Mill", .location = {900, 200, 0}};
//   folder.write(mapFilePath("/Game/Isle"), writeMap({.package = "/Game/Isle", .partition = hashSet(), .externalActors
//   = true})); folder.write(actorFilePath("/Game/Isle", "Mill"), writeExternalActor("/Game/Isle", mill));
#pragma once

#include "formats/unreal/files/asset_file.h"
#include "tests/writers/unreal_actor.h"

namespace worldcook::testing {

// Paths within a project. `/Game/` is `Content/`, and any other root is `Plugins/<root>/Content/`.
std::string mapFilePath(std::string_view package);
std::string assetFilePath(std::string_view package);
std::string actorFilePath(std::string_view mapPackage, std::string_view actorName);
std::string objectFilePath(std::string_view mapPackage, std::string_view objectName);

/// A map's place in a World Composition.
struct UnrealTile {
  Vec3 position;  ///< In whole centimetres, relative to the parent.
  std::string parent = "None";
  bool streamsByDistance = true;
};

/// The level Blueprint and its actor. Both use external actors by name, or their components as `Actor.Component`.
struct UnrealLevelScript {
  Guid guid;  ///< Actors can have this among their references.
  std::vector<std::string> usedByActor, usedByGraph;
};

struct UnrealMap {
  std::string package = "/Game/Map";
  UnrealVersion version = kUe56;
  /// Unset switches are saved as `ProjectDefault`. In a hash set, a grid whose `actorKey` is `Main:Setup` is an HLOD
  /// setup of the partition before it.
  std::optional<PartitionSettings> partition;
  bool externalActors = false;
  std::vector<UnrealActor> actors;  ///< Those inside the map.
  std::optional<bool> tagged;       ///< Whether it has `ActorsMetaData`. Unset: if its version would save it.
  Vec3 pivotOffset;
  Box bounds;
  std::vector<Guid> referencedActors;
  std::vector<Sublevel> sublevels;
  bool worldComposition = false;  ///< For a map that is not partitioned.
  std::optional<UnrealTile> tile;
  std::optional<UnrealLevelScript> script;
};

/// With all four switches left to the project's ini.
PartitionSettings spatialHash(const std::vector<Grid>& grids = {{"MainGrid"}});
PartitionSettings hashSet(const std::vector<Grid>& grids = {{"MainGrid"}});

std::string writeMap(const UnrealMap& map);
std::string writeExternalActor(std::string_view mapPackage, const UnrealActor& actor,
                               const UnrealVersion& version = kUe56);
/// What is left in place of a deleted actor's file.
std::string writeLeftover(const UnrealVersion& version = kUe56);
/// A data layer instance saved under `__ExternalObjects__`.
std::string writeExternalLayer(std::string_view mapPackage, const LayerDefinition& layer,
                               const UnrealVersion& version = kUe56);

struct UnrealTemplate {
  std::string name;
  PartialTransform transform;
};

struct UnrealBlueprint {
  std::string package;  ///< `/Game/BP_Door` defines the class `/Game/BP_Door.BP_Door_C`.
  std::string parentClass = "/Script/Engine.Actor";
  /// Without a native class, that is the parent. They go in the default object and, from 5.3, the class descriptor.
  ActorSettings defaults;
  std::vector<UnrealTemplate> components;
};

std::string writeBlueprint(const UnrealBlueprint& blueprint, const UnrealVersion& version = kUe56);
std::string writeLayerAsset(std::string_view package, const unreal::LayerAssetFacts& layer,
                            const UnrealVersion& version = kUe56);
std::string writeMesh(std::string_view package, const Box& bounds, const UnrealVersion& version = kUe56);
std::string writeRedirector(std::string_view package, std::string_view toPackage, const UnrealVersion& version = kUe56);

}  // namespace worldcook::testing

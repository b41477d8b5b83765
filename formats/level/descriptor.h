// What partitioning needs to know about one actor, whichever format it came from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/core/archive.h"

namespace worldcook {

/// The values are Unreal's.
enum class InstanceMode : std::uint8_t { None = 0, Embedded = 2, Streamed = 3 };

/// The parts of a component's transform that a file states.
struct PartialTransform {
  std::optional<Vec3> location;
  std::optional<Rotator> rotation;
  std::optional<Vec3> scale;
  bool operator==(const PartialTransform&) const = default;
};

/// A level instance's choice about one filterable data layer.
struct FilterEntry {
  std::vector<Guid> instances;  ///< The way to a nested instance; empty for the instance's own level.
  std::string layer;            ///< An asset's path.
  bool included = true;
  bool operator==(const FilterEntry&) const = default;
};

/// The part of a descriptor that many actors share. An unset value means the class's default.
struct ActorSettings {
  std::string nativeClass;     ///< `/Script/Engine.StaticMeshActor`, a short name before 5.1, or a JSON `class`.
  std::string blueprintClass;  ///< `/Game/Doors/BP_Door.BP_Door_C`, or empty.
  std::optional<bool> spatiallyLoaded, editorOnly, runtimeOnly, mainWorldOnly, hlodRelevant, listedInOutliner;
  std::optional<std::string> grid;  ///< Empty is the default grid.
  std::optional<std::string> hlodLayer, externalDataLayer;
  std::optional<std::vector<std::string>> tags;
  std::optional<std::vector<std::string>> dataLayers;  ///< Asset paths, which start with `/`, or layer names.
  std::optional<Guid> contentBundle;

  // Level instances. A packed level actor has a level, and the mode None.
  std::optional<std::string> instancedLevel;  ///< A package name without `.Asset`, or a JSON level's relative path.
  std::optional<InstanceMode> instanceMode;
  std::optional<std::vector<FilterEntry>> actorFilter;
  bool hasPropertyOverrides = false, hasStandaloneHlod = false;

  // Where the transform came from a Blueprint actor's exports: its root, and the parts left to the root's template.
  std::string rootComponent;
  bool inheritsLocation = false, inheritsRotation = false, inheritsScale = false;

  bool operator==(const ActorSettings&) const = default;
};

/// A box in an actor's own space, as descriptors hold it from 5.6.
struct OrientedBox {
  Vec3 centre;
  Quat rotation;
  Vec3 halfSize;
  bool operator==(const OrientedBox&) const = default;
};

struct ActorDescriptor {
  std::string name;
  std::string label;  ///< Empty if it has none.
  Guid guid;
  Guid parent;
  Transform transform;
  bool relativeToParent = false;           ///< Otherwise `transform` is in level space.
  Box bounds;                              ///< Runtime bounds in level space. Empty if invalid, or if local.
  std::optional<OrientedBox> localBounds;  ///< Only with `relativeToParent`.
  bool boundsEstimated = false;
  std::vector<Guid> references;            ///< The parent is among them.
  std::vector<Guid> editorOnlyReferences;  ///< Some of `references`.
  ActorSettings settings;

  bool operator==(const ActorDescriptor&) const = default;
};

/// The aligned box, in level space, of an actor with this level-space transform.
Box levelBounds(const OrientedBox& local, const Transform& actor);

/// `base`, with the parts that are stated replaced.
Transform withParts(const Transform& base, const PartialTransform& parts);

/// `StaticMeshActor` for `/Script/Engine.StaticMeshActor`.
std::string_view shortName(std::string_view objectPath);
/// `/Game/A/B` for `/Game/A/B.B_C`.
std::string_view packageOf(std::string_view objectPath);

WORLDCOOK_FIELDS(PartialTransform, location, rotation, scale);
WORLDCOOK_FIELDS(FilterEntry, instances, layer, included);
WORLDCOOK_FIELDS(OrientedBox, centre, rotation, halfSize);
WORLDCOOK_FIELDS(ActorSettings, nativeClass, blueprintClass, spatiallyLoaded, editorOnly, runtimeOnly, mainWorldOnly,
                 hlodRelevant, listedInOutliner, grid, hlodLayer, externalDataLayer, tags, dataLayers, contentBundle,
                 instancedLevel, instanceMode, actorFilter, hasPropertyOverrides, hasStandaloneHlod, rootComponent,
                 inheritsLocation, inheritsRotation, inheritsScale);

}  // namespace worldcook

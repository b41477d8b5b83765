// An actor as a test states it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/level/level.h"
#include "tests/writers/unreal_version.h"

namespace worldcook::testing {

struct UnrealActor {
  std::string name;
  Vec3 location;            ///< Like the rotation and the scale, relative to the parent.
  Vec3 extent{50, 50, 50};  ///< Half the size of its box, in its own space.
  Rotator rotation;
  Vec3 scale{1, 1, 1};
  /// Replaces the descriptor's bounds, in level space. The empty box makes them invalid.
  std::optional<Box> bounds;

  std::string label;
  Guid guid;                            ///< If none, guidOf(name).
  const UnrealActor* parent = nullptr;  ///< It is added to the references.
  std::vector<Guid> references;
  std::vector<Guid> editorOnlyReferences;  ///< Some of `references`.
  /// What is unset is omitted or, in a version that omits nothing, has the default of the class Actor. An empty native
  /// class is a StaticMeshActor. With the `inherits` flags, parts of the root's transform are not saved.
  ActorSettings settings;

  std::string mesh;                 ///< Such as `/Game/Rock.Rock`. Without one, its root is a box of `extent`.
  std::vector<std::string> assets;  ///< Further objects that it refers to.
  std::vector<std::pair<std::string, double>> numbers;  ///< Further properties.
  WorldParts parts;                                     ///< Saved if its class is the one that has them.

  std::string data;           ///< Saved after its properties.
  std::size_t fileBytes = 0;  ///< An external actor's file is filled up to this size,
  double randomShare = 0.15;  ///< and this much of the filling does not compress.
};

/// The guid of the actor of this name that states none.
Guid guidOf(std::string_view name);
Guid guidOf(const UnrealActor& actor);
std::string_view nativeClassOf(const UnrealActor& actor);
/// Its Blueprint class or, without one, its native class.
std::string_view classOf(const UnrealActor& actor);
Transform levelTransformOf(const UnrealActor& actor);
Box levelBoundsOf(const UnrealActor& actor);

/// `level` is a package name.
UnrealActor levelInstance(std::string name, std::string level, Vec3 location = {},
                          std::optional<InstanceMode> mode = std::nullopt);
/// A layer with an `asset` is saved as an instance of it; one without, as 5.0 did.
UnrealActor dataLayersActor(std::vector<LayerDefinition> layers);
UnrealActor gridInfoActor(const Grid& grid);
/// Without a guid the label names the source cell, as before 5.2.
UnrealActor hlodActor(const std::string& name, std::string grid, const Box& bounds, Guid sourceCell = {});

/// The descriptor payload, not yet in base64. A class descriptor uses only the settings.
std::string writeDescriptor(const UnrealActor& actor, const UnrealVersion& version, bool isClass = false);

}  // namespace worldcook::testing

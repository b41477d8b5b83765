// The Blueprints and meshes that a map's actors use, each read once.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>

#include <memory>

#include "formats/unreal/blueprint.h"
#include "formats/unreal/map_file.h"
#include "formats/unreal/properties.h"

namespace worldcook::unreal {

/// An object's properties, followed by those of its archetypes, nearest first.
struct InheritedProperties {
  absl::InlinedVector<Properties, 4> layers;
  Value operator[](std::string_view name) const;
};

struct LoadedBlueprint {
  explicit LoadedBlueprint(std::string fileBytes) : bytes(std::move(fileBytes)), package(bytes) {}
  std::string bytes;
  Package package;
  BlueprintExports exports;
  absl::flat_hash_map<std::string, Ref> templates;  ///< By the component's name, in lower case.
};

struct ActorClass {
  /// Both classes, and what the Blueprints' default objects state. If one is missing, the native class is `Actor`.
  ActorSettings settings;
  std::vector<const LoadedBlueprint*> blueprints;  ///< Nearest first.
  /// False if a missing Blueprint, or C++ code that is not the engine's, may have set up its components.
  bool defaultsKnown = true;

  InheritedProperties ofActor(const Properties& own) const;
  InheritedProperties ofComponent(const Properties& own, const Name& name) const;
};

/// A package that cannot be read counts as missing: what depends on it is then estimated.
class ProjectAssets {
 public:
  explicit ProjectAssets(const DeriveOptions& options) : options_(options) {}

  const ActorClass& actorClass(const std::string& classPath);
  /// The box in the mesh's own space, if the project has the mesh or it is one of the engine's basic ones.
  std::optional<Box> meshBounds(std::string_view meshPath);

 private:
  std::optional<std::string> read(std::string_view package) const;
  const LoadedBlueprint* blueprint(std::string_view classPath);

  const DeriveOptions& options_;
  absl::flat_hash_map<std::string, std::unique_ptr<ActorClass>> classes_;
  absl::flat_hash_map<std::string, std::unique_ptr<LoadedBlueprint>> blueprints_;
  absl::flat_hash_map<std::string, std::optional<Box>> meshes_;
};

}  // namespace worldcook::unreal

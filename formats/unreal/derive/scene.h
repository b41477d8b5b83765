// Where a map's components are, and which class each belongs to.
#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/node_hash_map.h>

#include "formats/unreal/derive/component_bounds.h"

namespace worldcook::unreal {

/// References stay valid as long as the scene.
class Scene {
 public:
  struct Actor {
    const ClassChain* chain;
    Ref root;
  };

  Scene(const Package& package, Ref level, const FindAsset& findAsset)
      : package_(package), level_(level), findAsset_(findAsset) {}

  Actor actor(Ref ref);
  /// Whether this is an export directly inside an actor.
  bool isComponent(Ref ref) const;
  Ref attachParent(Ref component) const;
  const PlacedComponent& place(Ref component);
  ComponentBounds boundsOf(Ref component);

 private:
  const AssetFacts* asset(std::string_view package);
  PlacedComponent placeUnder(Ref component, Ref parent);

  const Package& package_;
  Ref level_;
  const FindAsset& findAsset_;
  absl::flat_hash_map<std::string, const AssetFacts*> assets_;
  absl::node_hash_map<std::string, ClassChain> classes_;
  absl::flat_hash_map<Ref, Actor> actors_;
  absl::node_hash_map<Ref, PlacedComponent> components_;
};

}  // namespace worldcook::unreal

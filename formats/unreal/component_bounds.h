// The box of one scene component, as far as files state it.
#pragma once

#include "formats/unreal/project_assets.h"

namespace worldcook::unreal {

struct PlacedComponent {
  const Package& package;
  Ref ref;
  const ActorClass& actorClass;
  InheritedProperties properties;
  Transform transform;  ///< In level space.
};

struct ComponentBounds {
  Box box;  ///< In level space. Empty if the component has no size.
  bool complete = true;
};

ComponentBounds componentBounds(const PlacedComponent& component, ProjectAssets& assets);

}  // namespace worldcook::unreal

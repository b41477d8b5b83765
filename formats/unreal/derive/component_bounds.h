// The box of one scene component, as far as files state it.
#pragma once

#include "formats/unreal/derive/class_chain.h"

namespace worldcook::unreal {

struct PlacedComponent {
  Name className;
  ComponentShape shape;  ///< With what it inherits.
  Transform transform;   ///< In level space.
  bool isRoot = false;
};

struct ComponentBounds {
  Box box;  ///< In level space. Empty if the component has no size.
  bool complete = true;
};

ComponentBounds componentBounds(const PlacedComponent& component, const ClassChain& actorClass,
                                const FindAsset& findAsset);

}  // namespace worldcook::unreal

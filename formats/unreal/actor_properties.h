// What the properties of an actor, of a Blueprint's default object, or of a scene component say.
#pragma once

#include "formats/level/descriptor.h"
#include "formats/unreal/properties.h"

namespace worldcook::unreal {

/// Sets the members that the properties state, and leaves the others.
void readActorSettings(const Properties& actor, ActorSettings& settings);

struct ComponentPlace {
  PartialTransform relative;
  Ref attachParent = 0;
  /// These parts are in level space even if the component is attached.
  bool absoluteLocation = false, absoluteRotation = false, absoluteScale = false;
};

/// Sets the members that the properties state, and leaves the others.
void readComponentPlace(const Properties& component, ComponentPlace& place);

/// Completes a component's transform. If it is an actor's root, give the actor's class: some turn their root.
Transform completeTransform(const PartialTransform& stated, std::string_view nativeClassOfRoot = {});

}  // namespace worldcook::unreal

// What a scene component's export states. An unset value is its archetype's.
#pragma once

#include "formats/level/descriptor.h"
#include "formats/unreal/package/properties.h"

namespace worldcook::unreal {

struct ComponentPlace {
  PartialTransform relative;
  /// These parts are in level space even if the component is attached.
  std::optional<bool> absoluteLocation, absoluteRotation, absoluteScale;
  Ref attachParent = 0;  ///< In its own package, so never inherited.
};

/// One instance of an instanced mesh: three scaled axes and a translation.
struct InstanceMatrix {
  Vec3 x, y, z, location;
};

struct ComponentShape {
  std::optional<std::string> mesh;  ///< A path, or empty for none.
  std::optional<std::vector<InstanceMatrix>> instances;
  std::optional<Box> savedBox;   ///< A brush's or a landscape's, in its own space.
  std::optional<Vec3> halfSize;  ///< A box's or a decal's.
  std::optional<double> radius;  ///< A sphere's, a capsule's, a light's or a reflection capture's.
  std::optional<double> capsuleHalfHeight, outerConeAngle, boundsScale;
  std::optional<bool> editorOnly, movable, autoLod;
};

struct Component {
  ComponentPlace place;
  ComponentShape shape;
};

ComponentPlace readComponentPlace(const Properties& component);
Component readComponent(const Package& package, Ref ref);

bool isInstancedMesh(const Name& componentClass);

/// By its name, or its template's.
bool isAddedByConstructionScript(std::string_view componentName);

/// The engine class whose root component this is, as far as that matters to its defaults; otherwise the actor's own
/// class. A C++ subclass keeps its parent's root, which is all that a package shows of that parent.
std::string_view rootOwnerOf(const Package& package, Ref root, std::string_view nativeClass);
/// The parts of its root's transform that an actor's C++ sets.
PartialTransform nativeRootOf(const Package& package, Ref root, std::string_view nativeClass);

WORLDCOOK_FIELDS(ComponentPlace, relative, absoluteLocation, absoluteRotation, absoluteScale, attachParent);
WORLDCOOK_FIELDS(InstanceMatrix, x, y, z, location);
WORLDCOOK_FIELDS(ComponentShape, mesh, instances, savedBox, halfSize, radius, capsuleHalfHeight, outerConeAngle,
                 boundsScale, editorOnly, movable, autoLod);
WORLDCOOK_FIELDS(Component, place, shape);

}  // namespace worldcook::unreal

#include "formats/unreal/derive/component_bounds.h"

#include <cmath>

#include "formats/core/measures.h"

namespace worldcook::unreal {
namespace {

constexpr std::string_view kSizeless[] = {"SceneComponent",
                                          "BillboardComponent",
                                          "ArrowComponent",
                                          "AudioComponent",
                                          "CameraComponent",
                                          "CineCameraComponent",
                                          "SpringArmComponent",
                                          "ChildActorComponent",
                                          "DirectionalLightComponent",
                                          "SkyLightComponent",
                                          "SkyAtmosphereComponent",
                                          "VolumetricCloudComponent",
                                          "AtmosphericFogComponent",
                                          "PostProcessComponent",
                                          "ExponentialHeightFogComponent",
                                          "DrawFrustumComponent",
                                          "DrawSphereComponent",
                                          "PhysicsConstraintComponent",
                                          "WindDirectionalSourceComponent",
                                          "LandscapeHeightfieldCollisionComponent"};

struct EngineMesh {
  std::string_view package;
  Vec3 origin, halfSize;
};

constexpr EngineMesh kEngineMeshes[] = {
    {"/Engine/BasicShapes/Cube", {}, {50, 50, 50}},
    {"/Engine/BasicShapes/Sphere", {}, {50, 50, 50}},
    {"/Engine/BasicShapes/Cylinder", {}, {50, 50, 50}},
    {"/Engine/BasicShapes/Cone", {}, {50, 50, 50}},
    {"/Engine/BasicShapes/Plane", {}, {50, 50, 0}},
    {"/Engine/EngineSky/SM_SkySphere", {}, {4096, 4096, 4096}},
    {"/Engine/MapTemplates/Sky/SM_SkySphere", {}, {4096, 4096, 4096}},
    {"/Engine/MapTemplates/SM_Template_Map_Floor", {0, 0, -25}, {500, 500, 25}},
};

Box cube(Vec3 centre, double radius) {
  return Box::around(centre, {radius, radius, radius});
}

Box instancesBounds(const Transform& transform, const std::vector<InstanceMatrix>& instances, const Box& mesh) {
  const Vec3 centre = mesh.centre(), half = mesh.size() * 0.5;
  const auto turn = [&](Vec3 axis) { return absolute(rotate(transform.rotation, axis * transform.scale)); };
  Box box;
  for (const auto& [x, y, z, location] : instances) {
    box.add(Box::around(transformPoint(transform, x * centre.x + y * centre.y + z * centre.z + location),
                        turn(x * half.x) + turn(y * half.y) + turn(z * half.z)));
  }
  return box;
}

// In the mesh's own space, if the project has the mesh or it is one of the engine's basic ones.
std::optional<Box> boxOfMesh(std::string_view package, const FindAsset& findAsset) {
  for (const EngineMesh& mesh : kEngineMeshes) {
    if (sameName(package, mesh.package)) return Box::around(mesh.origin, mesh.halfSize);
  }
  const AssetFacts* facts = findAsset(package);
  return facts ? facts->meshBounds : std::nullopt;
}

std::optional<Box> meshBounds(const PlacedComponent& component, const FindAsset& findAsset) {
  const ComponentShape& shape = component.shape;
  if (!shape.mesh || shape.mesh->empty()) return Box{};
  const std::optional<Box> mesh = boxOfMesh(packageOf(*shape.mesh), findAsset);
  if (!mesh) return std::nullopt;
  if (!isInstancedMesh(component.className)) return transformBox(component.transform, *mesh);
  return shape.instances ? std::optional(instancesBounds(component.transform, *shape.instances, *mesh)) : std::nullopt;
}

// For the components whose bounds are a box that moves with them.
std::optional<Box> localBox(const Name& className, const ComponentShape& shape, std::string_view actorClass) {
  if (className == "BoxComponent") {
    const double side = actorClass == "TriggerBox" ? 40 : 32;
    return Box::around({}, shape.halfSize.value_or(Vec3{side, side, side}));
  }
  if (className == "CapsuleComponent") {
    const auto [radius, halfHeight] = actorClass == "PlayerStart" ? std::pair(40, 92)
                                      : actorClass == "Character" ? std::pair(34, 88)
                                                                  : std::pair(22, 44);
    const double side = shape.radius.value_or(radius);
    return Box::around({}, {side, side, shape.capsuleHalfHeight.value_or(halfHeight)});
  }
  if (className == "SphereComponent") return cube({}, shape.radius.value_or(32));
  if (className == "DecalComponent") return Box::around({}, shape.halfSize.value_or(Vec3{128, 256, 256}));
  if (className == "BrushComponent" || className == "LandscapeComponent") return shape.savedBox;
  return std::nullopt;
}

// The box around the smallest sphere that holds the cone.
Box spotLightBounds(const PlacedComponent& light, double reach) {
  const double degrees = std::clamp(light.shape.outerConeAngle.value_or(44), 0.0, 89.0);
  const auto [sine, cosine] = sineAndCosine(degrees);
  const double radius = degrees > 45 ? reach * sine : reach / (2 * cosine);
  const double ahead = degrees > 45 ? reach * cosine : radius;
  return cube(light.transform.location + rotate(light.transform.rotation, {ahead, 0, 0}), radius);
}

std::optional<Box> knownBounds(const PlacedComponent& component, std::string_view actorClass,
                               const FindAsset& findAsset) {
  const auto& [className, shape, transform, isRoot] = component;
  if (isInstancedMesh(className) || className == "StaticMeshComponent") return meshBounds(component, findAsset);
  if (className == "PointLightComponent") return cube(transform.location, shape.radius.value_or(1000));
  // A lamp's saved box is that of its mesh alone.
  if (className == "SpotLightComponent")
    return isRoot ? spotLightBounds(component, shape.radius.value_or(1000)) : Box{};
  if (className == "SphereReflectionCaptureComponent") return cube(transform.location, shape.radius.value_or(3000));
  const std::optional<Box> local = localBox(className, shape, actorClass);
  return local ? std::optional(transformBox(transform, *local)) : std::nullopt;
}

}  // namespace

ComponentBounds componentBounds(const PlacedComponent& component, const ClassChain& actorClass,
                                const FindAsset& findAsset) {
  const auto isClass = [&](std::string_view name) { return component.className == name; };
  if (std::ranges::any_of(kSizeless, isClass) || component.shape.editorOnly == true) return {};

  const std::optional<Box> known = knownBounds(component, shortName(actorClass.nativeClass), findAsset);
  ComponentBounds bounds{known.value_or(Box{}), known && actorClass.defaultsAreKnown()};
  // No saved box has shown whether such a light counts.
  if (!component.isRoot && isClass("PointLightComponent")) bounds.complete = false;
  const double scale = component.shape.boundsScale.value_or(1);
  if (scale != 1 && !bounds.box.empty()) bounds.box = Box::around(bounds.box.centre(), bounds.box.size() * (scale / 2));
  if (!bounds.complete) bounds.box.add(cube(component.transform.location, 0));
  return bounds;
}

}  // namespace worldcook::unreal

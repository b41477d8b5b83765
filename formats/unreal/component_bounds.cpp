#include "formats/unreal/component_bounds.h"

#include <cmath>
#include <numbers>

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

Vec3 absolute(Vec3 v) {
  return {std::abs(v.x), std::abs(v.y), std::abs(v.z)};
}

Box cube(Vec3 centre, double radius) {
  return Box::around(centre, {radius, radius, radius});
}

// Three scaled axes and a translation.
using InstanceMatrix = std::array<Vec3, 4>;

std::optional<InstanceMatrix> readInstanceMatrix(ByteReader& in, bool doubles) {
  InstanceMatrix matrix;
  for (Vec3& row : matrix) {
    row = readVector(in, doubles);
    if (readReal(in, doubles) != (&row == &matrix.back() ? 1 : 0)) return std::nullopt;
  }
  return matrix;
}

// The fields before the matrices vary with the version and the baked lighting, so the array is known by its shape.
std::optional<std::vector<InstanceMatrix>> findInstances(std::string_view classData) {
  for (ByteReader start(classData); start.remaining() >= 8; start.skip(1)) {
    ByteReader in = start;
    const std::uint64_t size = in.read<std::uint32_t>(), count = in.read<std::uint32_t>();
    if ((size != 64 && size != 128) || size * count > in.remaining()) continue;
    std::vector<InstanceMatrix> matrices;
    while (matrices.size() < count) {
      const std::optional<InstanceMatrix> matrix = readInstanceMatrix(in, size == 128);
      if (!matrix) break;
      matrices.push_back(*matrix);
    }
    if (matrices.size() == count) return matrices;
    if (!matrices.empty()) break;
  }
  return std::nullopt;
}

std::optional<Box> instancesBounds(const PlacedComponent& component, const Box& mesh) {
  const Transform& transform = component.transform;
  const Vec3 centre = mesh.centre(), half = mesh.size() * 0.5;
  const auto turn = [&](Vec3 axis) { return absolute(rotate(transform.rotation, axis * transform.scale)); };
  for (const Properties& layer : component.properties.layers) {
    const auto instances = findInstances(layer.classData());
    if (!instances) continue;  // From 5.4, those that equal the archetype's are not saved again.
    Box box;
    for (const auto& [x, y, z, location] : *instances) {
      box.add(Box::around(transformPoint(transform, x * centre.x + y * centre.y + z * centre.z + location),
                          turn(x * half.x) + turn(y * half.y) + turn(z * half.z)));
    }
    return box;
  }
  return std::nullopt;
}

std::optional<Box> meshBounds(const PlacedComponent& component, bool instanced, ProjectAssets& assets) {
  const std::string path = component.properties["StaticMesh"].asPath().value_or("");
  if (path.empty()) return Box{};
  const std::optional<Box> mesh = assets.meshBounds(path);
  if (!mesh) return std::nullopt;
  return instanced ? instancesBounds(component, *mesh) : transformBox(component.transform, *mesh);
}

std::optional<Box> brushBox(const PlacedComponent& component) {
  const Value brush = component.properties["Brush"];
  if (brush.asRef().value_or(0) <= 0) return std::nullopt;
  ByteReader in(Properties::of(*brush.package, *brush.asRef()).classData());
  in.skip(2);  // What a cook stripped.
  const bool doubles = brush.package->versions().hasDoubles();
  const Vec3 origin = readVector(in, doubles);
  return Box::around(origin, readVector(in, doubles));
}

// For the components whose bounds are a box that moves with them.
std::optional<Box> localBox(const PlacedComponent& component, const Name& className, std::string_view actorClass) {
  const InheritedProperties& properties = component.properties;
  if (className == "BoxComponent") {
    const double side = actorClass == "TriggerBox" ? 40 : 32;
    return Box::around({}, properties["BoxExtent"].asVector().value_or(Vec3{side, side, side}));
  }
  if (className == "CapsuleComponent") {
    const auto [radius, halfHeight] = actorClass == "PlayerStart" ? std::pair(40, 92)
                                      : actorClass == "Character" ? std::pair(34, 88)
                                                                  : std::pair(22, 44);
    const double side = properties["CapsuleRadius"].asNumber().value_or(radius);
    return Box::around({}, {side, side, properties["CapsuleHalfHeight"].asNumber().value_or(halfHeight)});
  }
  if (className == "SphereComponent") return cube({}, properties["SphereRadius"].asNumber().value_or(32));
  if (className == "DecalComponent")
    return Box::around({}, properties["DecalSize"].asVector().value_or(Vec3{128, 256, 256}));
  if (className == "BrushComponent") return brushBox(component);
  if (className == "LandscapeComponent") return properties["CachedLocalBox"].asBox();
  return std::nullopt;
}

// The box around the smallest sphere that holds the cone.
Box spotLightBounds(const PlacedComponent& light, double reach) {
  const double degrees = std::clamp(light.properties["OuterConeAngle"].asNumber().value_or(44), 0.0, 89.0);
  const double angle = degrees * std::numbers::pi / 180;
  const double radius = degrees > 45 ? reach * std::sin(angle) : reach / (2 * std::cos(angle));
  const double ahead = degrees > 45 ? reach * std::cos(angle) : radius;
  return cube(light.transform.location + rotate(light.transform.rotation, {ahead, 0, 0}), radius);
}

std::optional<Box> knownBounds(const PlacedComponent& component, const Name& className, ProjectAssets& assets) {
  const bool instanced = className.stem.bytes().ends_with("InstancedStaticMeshComponent");
  if (instanced || className == "StaticMeshComponent") return meshBounds(component, instanced, assets);
  const auto reach = [&] { return component.properties["AttenuationRadius"].asNumber().value_or(1000); };
  if (className == "PointLightComponent") return cube(component.transform.location, reach());
  if (className == "SpotLightComponent") return spotLightBounds(component, reach());
  if (className == "SphereReflectionCaptureComponent")
    return cube(component.transform.location, component.properties["InfluenceRadius"].asNumber().value_or(3000));
  const std::optional<Box> local = localBox(component, className, shortName(component.actorClass.settings.nativeClass));
  return local ? std::optional(transformBox(component.transform, *local)) : std::nullopt;
}

}  // namespace

ComponentBounds componentBounds(const PlacedComponent& component, ProjectAssets& assets) {
  const Name className = component.package.className(component.ref);
  const auto isClass = [&](std::string_view name) { return className == name; };
  if (std::ranges::any_of(kSizeless, isClass) || component.properties["bIsEditorOnly"].asBool() == true) return {};

  const std::optional<Box> known = knownBounds(component, className, assets);
  ComponentBounds bounds{known.value_or(Box{}), known && component.actorClass.defaultsKnown};
  const double scale = component.properties["BoundsScale"].asNumber().value_or(1);
  if (scale != 1 && !bounds.box.empty()) bounds.box = Box::around(bounds.box.centre(), bounds.box.size() * (scale / 2));
  if (!bounds.complete) bounds.box.add(cube(component.transform.location, 0));
  return bounds;
}

}  // namespace worldcook::unreal

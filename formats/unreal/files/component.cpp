#include "formats/unreal/files/component.h"

namespace worldcook::unreal {
namespace {

std::optional<InstanceMatrix> readInstanceMatrix(ByteReader& in, bool doubles) {
  InstanceMatrix matrix;
  for (Vec3* row : {&matrix.x, &matrix.y, &matrix.z, &matrix.location}) {
    *row = readVector(in, doubles);
    if (readReal(in, doubles) != (row == &matrix.location ? 1 : 0)) return std::nullopt;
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

std::optional<Box> readBrushBox(const Package& package, Ref model) {
  if (model <= 0) return std::nullopt;
  ByteReader in(Properties::of(package, model).classData());
  in.skip(2);  // What a cook stripped.
  const bool doubles = package.versions().hasDoubles();
  const Vec3 origin = readVector(in, doubles);
  return Box::around(origin, readVector(in, doubles));
}

}  // namespace

ComponentPlace readComponentPlace(const Properties& component) {
  ComponentPlace place;
  for (const auto& [name, index, value] : component) {
    if (name == "RelativeLocation") place.relative.location = value.asVector();
    if (name == "RelativeRotation") place.relative.rotation = value.asRotator();
    if (name == "RelativeScale3D") place.relative.scale = value.asVector();
    if (name == "AttachParent") place.attachParent = value.asRef().value_or(0);
    if (name == "bAbsoluteLocation") place.absoluteLocation = value.asBool();
    if (name == "bAbsoluteRotation") place.absoluteRotation = value.asBool();
    if (name == "bAbsoluteScale") place.absoluteScale = value.asBool();
  }
  return place;
}

Component readComponent(const Package& package, Ref ref) {
  const Properties properties = Properties::of(package, ref);
  const Name className = package.className(ref);
  ComponentShape shape;
  for (const auto& [name, index, value] : properties) {
    if (name == "StaticMesh") shape.mesh = value.asPath();
    if (name == "Brush" && className == "BrushComponent")
      shape.savedBox = readBrushBox(package, value.asRef().value_or(0));
    if (name == "CachedLocalBox") shape.savedBox = value.asBox();
    if (name == "BoxExtent" || name == "DecalSize") shape.halfSize = value.asVector();
    if (name == "SphereRadius" || name == "CapsuleRadius" || name == "AttenuationRadius" || name == "InfluenceRadius")
      shape.radius = value.asNumber();
    if (name == "CapsuleHalfHeight") shape.capsuleHalfHeight = value.asNumber();
    if (name == "OuterConeAngle") shape.outerConeAngle = value.asNumber();
    if (name == "BoundsScale") shape.boundsScale = value.asNumber();
    if (name == "bIsEditorOnly") shape.editorOnly = value.asBool();
    if (name == "Mobility") shape.movable = value.asText() == "Movable";
    if (name == "bEnableAutoLODGeneration") shape.autoLod = value.asBool();
  }
  // From 5.4, instances that equal the archetype's are not saved again.
  if (isInstancedMesh(className)) shape.instances = findInstances(properties.classData());
  return {readComponentPlace(properties), std::move(shape)};
}

bool isInstancedMesh(const Name& componentClass) {
  return componentClass.stem.bytes().ends_with("InstancedStaticMeshComponent");
}

bool isAddedByConstructionScript(std::string_view componentName) {
  return sameName(componentName.substr(0, 8), "NODE_Add");
}

std::string_view rootOwnerOf(const Package& package, Ref root, std::string_view nativeClass) {
  if (root > 0) {
    const Name name = package.name(root), className = package.className(root);
    if (name == "LightComponent0" && className == "DirectionalLightComponent") return "DirectionalLight";
    if (name == "LightComponent0" && className == "SpotLightComponent") return "SpotLight";
    if (name == "NewDecalComponent") return "DecalActor";
  }
  return shortName(nativeClass);
}

PartialTransform nativeRootOf(const Package& package, Ref root, std::string_view nativeClass) {
  const std::string_view owner = rootOwnerOf(package, root, nativeClass);
  if (owner == "DirectionalLight") return {.rotation = Rotator{-46}, .scale = Vec3{2.5, 2.5, 2.5}};
  if (owner == "SpotLight" || owner == "DecalActor") return {.rotation = Rotator{-90}};
  return {};
}

}  // namespace worldcook::unreal

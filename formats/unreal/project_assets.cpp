#include "formats/unreal/project_assets.h"

#include "formats/core/limits.h"
#include "formats/unreal/actor_properties.h"

namespace worldcook::unreal {
namespace {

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

std::optional<Box> readMeshBounds(std::string_view bytes) {
  const Package package(bytes);
  const Properties bounds = Properties::of(package, package.findExport("StaticMesh", 0))["ExtendedBounds"].fields();
  const std::optional<Vec3> extent = bounds["BoxExtent"].asVector();
  if (!extent) return std::nullopt;
  return Box::around(bounds["Origin"].asVector().value_or(Vec3{}), *extent);
}

std::unique_ptr<LoadedBlueprint> loadBlueprint(std::string bytes) {
  auto loaded = std::make_unique<LoadedBlueprint>(std::move(bytes));
  std::optional<BlueprintExports> exports = findBlueprintExports(loaded->package);
  if (!exports) return nullptr;
  loaded->exports = *std::move(exports);
  // Walking the lists now keeps damage in them from being blamed on the map.
  Properties::of(loaded->package, loaded->exports.defaultObject).sizeInBytes();
  for (const auto& [name, ref] : loaded->exports.components) {
    Properties::of(loaded->package, ref).sizeInBytes();
    loaded->templates.emplace(foldCase(name), ref);
  }
  return loaded;
}

template <class Read>
auto readOrNothing(std::optional<std::string> bytes, Read read) -> decltype(read(*bytes)) {
  try {
    if (bytes) return read(*std::move(bytes));
  } catch (const InputError&) {
    // Projects hold meshes from engines too old for us, which must not stop a cook.
  }
  return {};
}

}  // namespace

Value InheritedProperties::operator[](std::string_view name) const {
  for (const Properties& layer : layers) {
    if (const Value value = layer[name]) return value;
  }
  return {};
}

InheritedProperties ActorClass::ofActor(const Properties& own) const {
  InheritedProperties inherited{{own}};
  for (const LoadedBlueprint* each : blueprints)
    inherited.layers.push_back(Properties::of(each->package, each->exports.defaultObject));
  return inherited;
}

InheritedProperties ActorClass::ofComponent(const Properties& own, const Name& name) const {
  InheritedProperties inherited{{own}};
  for (const LoadedBlueprint* each : blueprints) {
    const auto found = each->templates.find(foldCase(name.str()));
    if (found != each->templates.end()) inherited.layers.push_back(Properties::of(each->package, found->second));
  }
  return inherited;
}

std::optional<std::string> ProjectAssets::read(std::string_view package) const {
  return options_.readPackage ? options_.readPackage(package) : std::nullopt;
}

const LoadedBlueprint* ProjectAssets::blueprint(std::string_view classPath) {
  const auto [place, isNew] = blueprints_.try_emplace(foldCase(packageOf(classPath)));
  if (isNew) place->second = readOrNothing(read(packageOf(classPath)), loadBlueprint);
  return place->second.get();
}

const ActorClass& ProjectAssets::actorClass(const std::string& classPath) {
  std::unique_ptr<ActorClass>& known = classes_[classPath];
  if (known) return *known;
  known = std::make_unique<ActorClass>();
  std::string ancestor = classPath;
  while (!ancestor.starts_with("/Script/")) {
    known->settings.blueprintClass = classPath;
    const LoadedBlueprint* loaded = known->blueprints.size() < kMaxNesting ? blueprint(ancestor) : nullptr;
    if (loaded != nullptr) known->blueprints.push_back(loaded);
    known->defaultsKnown = loaded != nullptr;
    ancestor = loaded != nullptr ? loaded->exports.parentClass : "/Script/Engine.Actor";
  }
  known->settings.nativeClass = ancestor;
  known->defaultsKnown &= ancestor.starts_with("/Script/Engine.") || ancestor.starts_with("/Script/Landscape.") ||
                          ancestor.starts_with("/Script/Foliage.") || ancestor.starts_with("/Script/NavigationSystem.");
  const InheritedProperties defaults = known->ofActor({});
  for (auto layer = defaults.layers.rbegin(); layer != defaults.layers.rend(); ++layer)
    readActorSettings(*layer, known->settings);
  return *known;
}

std::optional<Box> ProjectAssets::meshBounds(std::string_view meshPath) {
  const std::string_view package = packageOf(meshPath);
  for (const EngineMesh& mesh : kEngineMeshes) {
    if (sameName(package, mesh.package)) return Box::around(mesh.origin, mesh.halfSize);
  }
  const auto [place, isNew] = meshes_.try_emplace(foldCase(package));
  if (isNew) place->second = readOrNothing(read(package), readMeshBounds);
  return place->second;
}

}  // namespace worldcook::unreal

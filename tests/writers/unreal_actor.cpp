#include "tests/writers/unreal_actor.h"

#include <bit>

#include "formats/core/hash.h"

namespace worldcook::testing {

Guid guidOf(std::string_view name) {
  return std::bit_cast<Guid>(hash128(name));
}

Guid guidOf(const UnrealActor& actor) {
  return actor.guid ? actor.guid : guidOf(actor.name);
}

std::string_view nativeClassOf(const UnrealActor& actor) {
  if (actor.settings.nativeClass.empty()) return "/Script/Engine.StaticMeshActor";
  return actor.settings.nativeClass;
}

std::string_view classOf(const UnrealActor& actor) {
  return actor.settings.blueprintClass.empty() ? nativeClassOf(actor) : actor.settings.blueprintClass;
}

Transform levelTransformOf(const UnrealActor& actor) {
  const Transform own{toQuat(actor.rotation), actor.location, actor.scale};
  return actor.parent == nullptr ? own : compose(levelTransformOf(*actor.parent), own);
}

Box levelBoundsOf(const UnrealActor& actor) {
  return actor.bounds ? *actor.bounds : transformBox(levelTransformOf(actor), Box::around({}, actor.extent));
}

UnrealActor levelInstance(std::string name, std::string level, Vec3 location, std::optional<InstanceMode> mode) {
  return {.name = std::move(name),
          .location = location,
          .settings = {
              .nativeClass = "/Script/Engine.LevelInstance", .instancedLevel = std::move(level), .instanceMode = mode}};
}

UnrealActor dataLayersActor(std::vector<LayerDefinition> layers) {
  return {.name = "WorldDataLayers",
          .bounds = Box{},
          .settings = {.nativeClass = "/Script/Engine.WorldDataLayers", .spatiallyLoaded = false},
          .parts = {.layers = std::move(layers)}};
}

UnrealActor gridInfoActor(const Grid& grid) {
  return {.name = "GridInfo_" + grid.name,
          .extent = {},
          .settings = {.nativeClass = "/Script/Engine.SpatialHashRuntimeGridInfo", .spatiallyLoaded = false},
          .parts = {.grids = {{grid}}}};
}

UnrealActor hlodActor(const std::string& name, std::string grid, const Box& bounds, Guid sourceCell) {
  return {.name = name,
          .bounds = bounds,
          .label = name,
          .settings = {.nativeClass = "/Script/Engine.WorldPartitionHLOD", .grid = std::move(grid)},
          .parts = {.hlodSourceGuid = sourceCell}};
}

}  // namespace worldcook::testing

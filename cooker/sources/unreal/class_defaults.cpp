#include "cooker/sources/unreal/class_defaults.h"

#include <fmt/format.h>

#include "formats/core/limits.h"
#include "formats/core/names.h"
#include "formats/unreal/derive/class_chain.h"

namespace worldcook {
namespace {

enum Trait : std::uint8_t { kNonSpatial = 1, kEditorOnly = 2, kMainWorldOnly = 4, kPartitionActor = 8, kHlod = 16 };

struct NativeClasses {
  unsigned traits;
  std::vector<std::string_view> names;
};

std::optional<unsigned> traitsOfEngineClass(std::string_view name) {
  static const std::vector<NativeClasses> kKnown = {
      {0, {"Actor",        "AmbientSound",      "BlockingVolume",       "Character",
           "DecalActor",   "Emitter",           "LandscapeSplineActor", "LevelInstance",
           "NiagaraActor", "PackedLevelActor",  "PackedLevelInstance",  "Pawn",
           "PCGVolume",    "PhysicsVolume",     "PointLight",           "PostProcessVolume",
           "RectLight",    "SceneCaptureCube",  "SkeletalMeshActor",    "SphereReflectionCapture",
           "SpotLight",    "StaticMeshActor",   "TargetPoint",          "TextRenderActor",
           "TriggerBox",   "WheeledVehiclePawn"}},
      {kNonSpatial,
       {"DirectionalLight", "ExponentialHeightFog", "Info", "LocalHeightFog", "NavMeshBoundsVolume", "PCGWorldActor",
        "PlayerStart", "RecastNavMesh", "RuntimeVirtualTextureVolume", "SkyAtmosphere", "SkyLight",
        "SpatialHashRuntimeGridInfo", "VolumetricCloud", "WaterBodyOcean", "WaterBrushManager", "WaterZone",
        "WorldSettings", "ZoneShape"}},
      {kNonSpatial | kMainWorldOnly, {"LevelBounds", "WorldDataLayers"}},
      {kNonSpatial | kEditorOnly | kMainWorldOnly, {"WorldPartitionMiniMap"}},
      {kNonSpatial | kEditorOnly, {"LocationVolume", "WorldPartitionMiniMapVolume"}},
      {kEditorOnly, {"GroupActor"}},
      {kNonSpatial | kPartitionActor, {"Landscape"}},
      {kPartitionActor,
       {"InstancedFoliageActor", "InstancedPlacementPartitionActor", "LandscapeSplineMeshesActor",
        "LandscapeStreamingProxy", "PartitionActor", "PCGPartitionActor"}},
      {kHlod, {"WorldPartitionHLOD"}},
  };
  for (const NativeClasses& group : kKnown) {
    if (std::ranges::any_of(group.names, [&](auto known) { return sameName(known, name); })) return group.traits;
  }
  return std::nullopt;
}

// Gives the Blueprint class at which the chain broke off, or nothing if it reached a native class.
std::string inheritFromBlueprints(ActorClass& actor, UnrealContent& content) {
  ActorSettings& settings = actor.settings;
  if (settings.blueprintClass.empty()) return "";
  const unreal::ClassChain chain =
      unreal::followClass(settings.blueprintClass, std::bind_front(&UnrealContent::factsOf, &content));
  if (chain.blueprints.empty()) return chain.missingBlueprint;
  const std::string package = content.find(packageOf(settings.blueprintClass)).value().name;
  if (!sameName(package, packageOf(settings.blueprintClass)))
    settings.blueprintClass = fmt::format("{}.{}_C", package, shortName(package));
  chain.inherit(settings);

  unreal::Component root;
  chain.inherit(root, settings.rootComponent);
  if (settings.inheritsLocation) actor.rootTemplate.location = root.place.relative.location;
  if (settings.inheritsRotation) actor.rootTemplate.rotation = root.place.relative.rotation;
  if (settings.inheritsScale) actor.rootTemplate.scale = root.place.relative.scale;
  return chain.missingBlueprint;
}

const json::ClassSettings* findUserClass(const std::vector<json::ClassSettings>& classes, std::string_view path) {
  const auto found = std::ranges::find_if(classes, [&](const json::ClassSettings& user) {
    const bool bothArePaths = user.name.starts_with('/') && path.starts_with('/');
    return bothArePaths ? sameName(user.name, path) : sameName(shortName(user.name), shortName(path));
  });
  return found == classes.end() ? nullptr : &*found;
}

// Gives the engine class that the user's classes lead to.
std::string inheritFromUserClasses(ActorSettings& settings, std::string name,
                                   const std::vector<json::ClassSettings>& classes) {
  for (int depth = 0; depth < kMaxNesting; ++depth) {
    const json::ClassSettings* user = findUserClass(classes, name);
    if (!user) break;
    inheritUnset(settings, user->defaults);
    if (user->parent.empty()) return traitsOfEngineClass(shortName(name)) ? name : "Actor";
    name = user->parent;
  }
  return name;
}

}  // namespace

ActorClass resolveClass(const ActorSettings& settings, UnrealContent& content,
                        const std::vector<json::ClassSettings>& userClasses, const std::string& mapFile,
                        Diagnostics& diagnostics) {
  ActorClass actor{settings};
  ActorSettings& resolved = actor.settings;
  actor.spatialFromClass = !settings.spatiallyLoaded;
  const auto needsDefaults = [&] { return !resolved.spatiallyLoaded || !resolved.editorOnly; };
  const auto warn = [&](std::string_view name, std::string_view cause) {
    diagnostics.warn("assumed-defaults", {mapFile},
                     fmt::format("the defaults of class {} were assumed, since {}; if its actors are not spatially "
                                 "loaded or are editor-only, say so in worldcook.json",
                                 name, cause));
  };

  const std::string missing = inheritFromBlueprints(actor, content);
  if (findUserClass(userClasses, missing)) {
    inheritFromUserClasses(resolved, missing, userClasses);
  } else if (!missing.empty() && needsDefaults()) {
    warn(missing, "its Blueprint is not in the project or cannot be read");
  }
  const std::string engineClass = inheritFromUserClasses(resolved, settings.nativeClass, userClasses);
  const std::optional<unsigned> known = traitsOfEngineClass(shortName(engineClass));
  if (!known && needsDefaults()) warn(engineClass, "it is C++");

  const unsigned traits = known.value_or(0);
  inheritUnset(resolved, {.spatiallyLoaded = !(traits & kNonSpatial), .editorOnly = (traits & kEditorOnly) != 0});
  if (traits & kMainWorldOnly) resolved.mainWorldOnly = true;
  actor.partitionActor = (traits & kPartitionActor) != 0;
  actor.hlod = (traits & kHlod) != 0;
  return actor;
}

}  // namespace worldcook

// Packages that are neither maps nor actors. Bad bytes throw InputError.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/level/level.h"
#include "formats/unreal/files/actor_properties.h"
#include "formats/unreal/files/component.h"

namespace worldcook::unreal {

struct ComponentTemplate {
  std::string foldedName;  ///< As instances call it, in lower case.
  Component component;
};

struct BlueprintFacts {
  std::string parentClass;  ///< A Blueprint class's path, or a native one's (`/Script/...`).
  ActorSettings defaults;   ///< From its class descriptor or, before 5.3, its default object.
  HlodFlags hlodFlags;
  std::vector<ComponentTemplate> components;  ///< By name.
};

struct LayerAssetFacts {
  bool runtime = false;
  bool external = false;
  LoadFilter loadFilter = LoadFilter::None;
  bool filterable = false;
};

/// All that placing actors asks of an asset, small enough to cache.
struct AssetFacts {
  std::optional<BlueprintFacts> blueprint;
  std::optional<LayerAssetFacts> layer;
  std::optional<Box> meshBounds;
};

AssetFacts readAssetFile(std::string_view bytes, const Fetch& fetch = {});

WORLDCOOK_FIELDS(ComponentTemplate, foldedName, component);
WORLDCOOK_FIELDS(BlueprintFacts, parentClass, defaults, hlodFlags, components);
WORLDCOOK_FIELDS(LayerAssetFacts, runtime, external, loadFilter, filterable);
WORLDCOOK_FIELDS(AssetFacts, blueprint, layer, meshBounds);

}  // namespace worldcook::unreal

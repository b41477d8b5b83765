// Packages that are neither maps nor actors. Bad bytes throw InputError.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/level/level.h"

namespace worldcook::unreal {

struct ComponentTemplate {
  std::string name;  ///< As instances call it, without `_GEN_VARIABLE`.
  PartialTransform transform;
};

struct BlueprintFacts {
  std::string parentClass;  ///< A Blueprint class's path, or a native one's (`/Script/...`).
  ActorSettings defaults;   ///< From its class descriptor or, before 5.3, its default object.
  std::vector<ComponentTemplate> components;
};

struct LayerAssetFacts {
  bool runtime = false;
  bool external = false;
  LoadFilter loadFilter = LoadFilter::None;
};

/// All that a cook asks of an asset, small enough to cache.
struct AssetFacts {
  std::string redirectsTo;  ///< For a redirector (a `.umap` can be one), the package that it points to.
  std::optional<BlueprintFacts> blueprint;
  std::optional<LayerAssetFacts> layer;
};

AssetFacts readAssetFile(std::string_view bytes);

auto fieldsOf(Like<ComponentTemplate> auto& v) {
  return std::tie(v.name, v.transform);
}
auto fieldsOf(Like<BlueprintFacts> auto& v) {
  return std::tie(v.parentClass, v.defaults, v.components);
}
auto fieldsOf(Like<LayerAssetFacts> auto& v) {
  return std::tie(v.runtime, v.external, v.loadFilter);
}
auto fieldsOf(Like<AssetFacts> auto& v) {
  return std::tie(v.redirectsTo, v.blueprint, v.layer);
}

}  // namespace worldcook::unreal

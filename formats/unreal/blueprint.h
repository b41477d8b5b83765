// The exports of a Blueprint's package that its instances take their defaults from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/unreal/package.h"

namespace worldcook::unreal {

struct BlueprintExports {
  std::string parentClass;
  Ref defaultObject = 0;
  /// Each with the name that instances give the component.
  std::vector<std::pair<std::string, Ref>> components;
};

/// Nothing if the package defines no class.
std::optional<BlueprintExports> findBlueprintExports(const Package& package);

}  // namespace worldcook::unreal

// The data layers, grids and HLOD sources that special actors hold.
#pragma once

#include "formats/level/level.h"
#include "formats/unreal/descriptor/descriptor_codec.h"
#include "formats/unreal/package/package.h"

namespace worldcook::unreal {

/// Nothing for an actor of any other role than DataLayers, GridInfo or Hlod.
std::optional<WorldParts> readWorldParts(const Package& package, Ref actor, ClassRole role);

/// `instance` is the export of a data layer instance or, in 5.0, of a data layer.
LayerDefinition readLayer(const Package& package, Ref instance);

}  // namespace worldcook::unreal

// A map's World Partition settings.
#pragma once

#include "formats/level/level.h"
#include "formats/unreal/package/properties.h"

namespace worldcook::unreal {

/// `partition` is the export that the world settings name.
PartitionSettings readPartitionSettings(const Package& package, Ref partition);

/// From the fields of a `SpatialHashRuntimeGrid`.
GridSettings readSpatialGrid(const Properties& fields);

}  // namespace worldcook::unreal

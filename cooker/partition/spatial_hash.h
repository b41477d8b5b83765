// Unreal's spatial hash: 2D levels of squares that double in size, up to one square for the whole world.
#pragma once

#include "cooker/partition/square.h"
#include "formats/level/level.h"

namespace worldcook {

/// For a grid over these world bounds.
std::int32_t topLevelOf(const Grid& grid, const Box& worldBounds);

/// `grid.topLevel` and every switch must be set. `partitionActors` says that all of the cluster's members are such.
Choice placeInSpatialHash(const Grid& grid, const SpatialHashSwitches& switches, const Box& cluster,
                          bool partitionActors);

/// In X and Y; Z is zero.
Box spatialSquareBounds(const Grid& grid, const Square& square);

}  // namespace worldcook

// The loose hierarchical grid of Unreal's hash set: a cluster goes by its size and centre, and may stick out.
#pragma once

#include "cooker/model/engine_rules.h"
#include "cooker/partition/square.h"

namespace worldcook {

Choice placeInLooseGrid(const Grid& grid, const EngineRules& rules, const Box& cluster);

/// What sources are tested against. In a 2D grid, Z is the content's.
Box looseStreamingBounds(const GridSettings& grid, const EngineRules& rules, const Square& square, const Box& content);

}  // namespace worldcook

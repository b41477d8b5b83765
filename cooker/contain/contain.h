// From scanned levels to containers.
#pragma once

#include "cooker/model/container.h"

namespace worldcook {

Container containLevel(ScannedLevel level, Diagnostics& diagnostics);
ContainedWorld containWorld(ScannedWorld scanned, Diagnostics& diagnostics);

/// Gives these actors their level-space poses: from their Blueprints' roots and their parents, and with values that
/// no grid could hold replaced. Sets `parent` and `parentsFirst`, with any cycle reported and cut.
void placeActors(Container& container, const std::vector<std::uint32_t>& actors, Diagnostics& diagnostics);

}  // namespace worldcook

#pragma once

#include "cooker/contain/container.h"

namespace worldcook {

/// Finite, and within kMaxCoordinate.
bool withinLimits(const Transform& transform);
bool withinLimits(const Box& box);

/// Gives these actors their level-space poses: from their Blueprints' roots and their parents, and with values that
/// no grid could hold replaced. Sets `parent` and `parentsFirst`, with any cycle reported and cut.
void placeActors(Container& container, const std::vector<std::uint32_t>& actors, Diagnostics& diagnostics);

}  // namespace worldcook

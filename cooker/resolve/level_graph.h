// Which level places which, checked before anything is expanded.
#pragma once

#include "cooker/resolve/world.h"

namespace worldcook {

/// Reports and drops the instances that close a cycle, and gives the levels that are still placed, each after all that
/// it places. Gives nothing, with an error reported, if expanding them would pass a limit.
std::optional<std::vector<std::uint32_t>> orderLevels(ResolvedWorld& world, Diagnostics& diagnostics);

}  // namespace worldcook

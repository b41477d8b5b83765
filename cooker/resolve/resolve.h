// Validates a world's levels as the editor does, joins actors into clusters, and expands level instances.
#pragma once

#include "cooker/model/resolved_world.h"

namespace worldcook {

/// Nothing, with an error reported, if the world is past a limit.
std::optional<ResolvedWorld> resolveWorld(ContainedWorld contained, const WorldOptions& options,
                                          Diagnostics& diagnostics);

}  // namespace worldcook

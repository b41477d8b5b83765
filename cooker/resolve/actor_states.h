#pragma once

#include "cooker/resolve/resolved_level.h"

namespace worldcook {

/// Gives each actor its role and its own settings, with the fix-ups that need no other actor.
void assignStates(const ResolveContext& context, std::uint32_t level, ResolvedLevel& resolved);

}  // namespace worldcook

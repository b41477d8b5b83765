#pragma once

#include "cooker/resolve/resolved_level.h"

namespace worldcook {

/// Makes the members of each cluster agree, and records why each one changed. `neighbours` has each reference at both
/// of its ends.
void fixUp(const ResolveContext& context, std::uint32_t level, const Lists& neighbours, ResolvedLevel& resolved);

}  // namespace worldcook

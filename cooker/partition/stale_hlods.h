#pragma once

#include "cooker/model/partition.h"

namespace worldcook {

/// For a partition that has all else.
std::vector<StaleHlod> findStaleHlods(const ResolvedWorld& world, const Partition& partition);

}  // namespace worldcook

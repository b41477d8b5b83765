#pragma once

#include <map>

#include "cooker/partition/partition.h"

namespace worldcook {

/// For the parts of each HLOD actor of the main level, the name of its source cell. One whose build is stale may have
/// none.
using HlodSources = std::map<const WorldParts*, std::string>;

HlodSources findHlodSources(const ResolvedWorld& world, const Partition& partition);

}  // namespace worldcook

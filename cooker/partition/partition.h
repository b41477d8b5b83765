// From a world's clusters to its cells.
#pragma once

#include "cooker/model/partition.h"

namespace worldcook {

Partition partitionWorld(const ResolvedWorld& world, Diagnostics& diagnostics);

}  // namespace worldcook

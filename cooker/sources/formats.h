// Which input format a map is in.
#pragma once

#include "cooker/sources/common/source.h"

namespace worldcook {

/// Throws InputError, which names the map, if that is no level file.
MapLocation locateMap(const std::filesystem::path& map);

std::unique_ptr<Source> openSource(const MapLocation& location, const SourceOptions& options, Inputs& inputs,
                                   ActorStore& store, Progress& progress, Diagnostics& diagnostics);

}  // namespace worldcook

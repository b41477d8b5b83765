// Finding and reading every level that a world places, each once.
#pragma once

#include "cooker/sources/common/source.h"

namespace worldcook {

/// The main level alone. Nothing, with an error reported against `map`, if its file is unusable.
std::optional<ScannedLevel> scanMainLevel(Source& source, const std::string& map, const CachedLevels& cached,
                                          Diagnostics& diagnostics);

ScannedWorld scanWorld(ScannedLevel main, Source& source, const CachedLevels& cached, Diagnostics& diagnostics);

/// Gives an error for each read that failed and has none yet. Returns whether any failed.
bool reportFailedReads(const Inputs& inputs, Diagnostics& diagnostics);

}  // namespace worldcook

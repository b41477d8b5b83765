// Finding and reading every level that a world places, each once.
#pragma once

#include "base/system/sharded_map.h"
#include "cooker/sources/common/source.h"

namespace worldcook {

/// The levels that any world of a project has read in this run. Their records must be in one store.
struct SharedLevel {
  std::mutex mutex;
  std::optional<CachedLevel> level;
};
using SharedLevels = ShardedMap<SharedLevel>;

/// What need not be read again, as long as its files are unchanged.
struct KnownLevels {
  const CachedLevels& cached;
  SharedLevels* shared = nullptr;
};

/// The main level alone. Nothing, with an error reported against `map`, if its file is unusable.
std::optional<ScannedLevel> scanMainLevel(Source& source, const std::string& map, const KnownLevels& known,
                                          Diagnostics& diagnostics);

ScannedWorld scanWorld(ScannedLevel main, Source& source, const KnownLevels& known, Diagnostics& diagnostics);

/// Gives an error for each read that failed and has none yet. Returns whether any failed.
bool reportFailedReads(const Inputs& inputs, Diagnostics& diagnostics);

}  // namespace worldcook

// What is left to know of a finished cook, which the next one finds in the cache.
#pragma once

#include "cooker/model/diagnostics.h"

namespace worldcook {

struct CookTotals {
  std::string world;
  std::string engine;
  std::uint64_t actors = 0, embeddedActors = 0, estimatedBounds = 0, cells = 0, levels = 0;
  std::uint64_t rawBytes = 0, databaseBytes = 0;
  /// Embedded only because their tags were produced.
  std::vector<std::string> editorStreamsWhole;
  std::vector<std::string> placedFiles;  ///< Of the other levels.
  std::vector<std::string> userClasses;  ///< As in ActorClass.
  std::vector<Diagnostic> diagnostics;
};

WORLDCOOK_FIELDS(CookTotals, world, engine, actors, embeddedActors, estimatedBounds, cells, levels, rawBytes,
                 databaseBytes, editorStreamsWhole, placedFiles, userClasses, diagnostics);

/// What a block holds, and the checksum of its compressed form.
struct BlockIdentity {
  Hash128 content;
  std::uint64_t checksum = 0;
};

WORLDCOOK_FIELDS(BlockIdentity, content, checksum);

}  // namespace worldcook

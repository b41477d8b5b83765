// The one way from an `ActorsMetaData` tag, saved or produced, to actor records. It goes entry by entry, so the tag of
// a huge level is never in memory whole.
#pragma once

#include "cooker/scan/project.h"

namespace worldcook {

/// Decodes entry `index` of a level's tag into `actor.descriptor`. Throws InputError.
void readTagEntry(ScanContext& context, std::size_t index, std::string_view entry, SourceActor& actor);

/// Produces the entry of `actor`, and reads that back as if the editor had saved it. Throws InputError.
void passThroughTag(ScanContext& context, std::size_t index, std::string_view package, SourceActor& actor);

/// Makes room for a level with this many actors inside.
void beginTag(ScanContext& context, std::size_t count, ScannedLevel& level);

}  // namespace worldcook

// The rows that are not about one actor.
#pragma once

#include "cooker/write/layout.h"
#include "formats/database/tables/database_writer.h"

namespace worldcook {

/// Facts, grids, layers, instances, kinds, stale HLODs and diagnostics.
void writeWorldRows(const Layout& layout, const std::vector<Diagnostic>& diagnostics, int compression,
                    DatabaseWriter& writer);

/// Levels and cells, once the index has its blocks. `contents` has the hash of each block's, and `weights` its actors'
/// weight.
void writeSizedRows(const Layout& layout, std::span<const Hash128> contents, std::span<const Weight> weights,
                    bool keepUntagged, DatabaseWriter& writer);

}  // namespace worldcook

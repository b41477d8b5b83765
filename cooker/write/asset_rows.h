#pragma once

#include "cooker/write/layout.h"
#include "formats/database/tables/database_writer.h"

namespace worldcook {

/// The asset graph, and where kinds and levels point into it.
void writeAssetRows(const Layout& layout, DatabaseWriter& writer);

}  // namespace worldcook

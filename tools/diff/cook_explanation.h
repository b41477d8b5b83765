// `cook --explain`: which cells were rebuilt, and because of what.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/database/tables/migration.h"

namespace worldcook {

/// One line for each cell. `whyAll` says why nothing could be reused; if it is empty, `before` is the old output.
std::vector<std::string> explainRebuiltCells(std::span<const std::uint32_t> cells, const std::string& whyAll,
                                             MigratedDatabase* before, MigratedDatabase& after);

}  // namespace worldcook

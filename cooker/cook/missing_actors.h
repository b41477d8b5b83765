// Tells a level that has no actors yet from one whose actor files are gone.
#pragma once

#include <filesystem>
#include <optional>

#include "cooker/model/scanned_level.h"

namespace worldcook {

/// Reports each level that keeps its actors in files and has none. `output` is the database that would be replaced.
void reportMissingActors(const ScannedWorld& world, const std::optional<std::filesystem::path>& output,
                         Diagnostics& diagnostics);

}  // namespace worldcook

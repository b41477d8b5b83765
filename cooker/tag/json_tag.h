#pragma once

#include "cooker/scan/project.h"
#include "formats/json/level_file.h"

namespace worldcook {

/// Produces the tag of a JSON level with its actors inside, and gives the level its records. False if it had errors.
bool tagJsonLevel(ScanContext& context, std::string_view text, const json::LevelFile& file, const std::string& stem,
                  ScannedLevel& level);

}  // namespace worldcook

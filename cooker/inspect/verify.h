#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/database/cell_database.h"

namespace worldcook {

/// Checks all that opening `file` as `database` did not: its size, SQLite's structure, every table's checksum, and
/// every block's checksum and decoding. Gives one sentence for each fault.
std::vector<std::string> findDamage(CellDatabase& database, const std::filesystem::path& file);

}  // namespace worldcook

// `info` and `verify`: what a database holds, and whether it is whole.
#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

#include "base/text/row_printer.h"
#include "formats/database/cell_database.h"

namespace worldcook {

/// As a table, a summary for people, with grids, layers, levels and warnings. Otherwise rows of `key` and `value`.
void printInfo(CellDatabase& database, std::uint64_t fileBytes, RowFormat format, std::ostream& out);

/// Checks all that opening `file` as `database` did not: its size, SQLite's structure, every table's checksum, and
/// every block's checksum and decoding. Gives one sentence for each fault.
std::vector<std::string> findDamage(CellDatabase& database, const std::filesystem::path& file);

}  // namespace worldcook

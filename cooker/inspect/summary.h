#pragma once

#include <cstdint>
#include <iosfwd>

#include "cooker/output/row_printer.h"
#include "formats/database/cell_database.h"

namespace worldcook {

/// As a table, a summary for people, with grids, layers, levels and warnings. Otherwise rows of `key` and `value`.
void printSummary(CellDatabase& database, std::uint64_t fileBytes, RowFormat format, std::ostream& out);

}  // namespace worldcook

// A table's checksum is the sum of its rows' hashes. Each row holds its key, so order needs no part in it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/database/sqlite.h"

namespace worldcook {

std::uint64_t hashOfRow(std::span<const SqlValue> row);
std::uint64_t checksumOfSchema(Connection& connection);

/// The names of the tables, and "schema", that no longer have the checksum that they were written with.
std::vector<std::string> findChangedTables(Connection& connection);

}  // namespace worldcook

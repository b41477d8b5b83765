// Runs SQL that a user typed. It can only read this database: it writes, creates and attaches no file.
#pragma once

#include <iosfwd>
#include <stdexcept>
#include <string>

#include "base/text/row_printer.h"

namespace worldcook {

/// The fault is in the SQL, not in the database.
struct QueryError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Prints the rows of one statement. The connection stays restricted afterwards.
void printUserQuery(Connection& connection, const std::string& sql, RowFormat format, std::ostream& out);

/// Prints all rows of a statement, under its column names.
void printRows(Statement rows, RowFormat format, std::ostream& out);

}  // namespace worldcook

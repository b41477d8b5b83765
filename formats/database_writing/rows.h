// Rows on their way into a table, and the checksums that cover them.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/database/sqlite.h"
#include "formats/database_writing/schema.h"

namespace worldcook {

/// Any thread can fill one, which leaves the one thread that writes as little as possible. Text is borrowed.
class RowBatch {
 public:
  explicit RowBatch(Table table) : table_(table) {}

  void reserve(std::size_t rows) { values_.reserve(rows * definitionOf(table_).columnCount); }
  void add(std::initializer_list<SqlValue> row);

  Table table() const { return table_; }
  std::span<const SqlValue> values() const { return values_; }
  std::uint64_t checksum() const { return checksum_; }

 private:
  Table table_;
  std::vector<SqlValue> values_;
  std::uint64_t checksum_ = 0;
};

/// The checksum of a query's rows: the sum of their hashes. Each row holds its key, so order needs no part in it.
std::uint64_t checksumOfRows(Statement rows);
std::uint64_t checksumOfSchema(Connection& connection);

/// The names of the tables, and "schema", that no longer have the checksum that they were written with.
std::vector<std::string> findChangedTables(Connection& connection);

}  // namespace worldcook

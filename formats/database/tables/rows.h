// Rows on their way into a table.
#pragma once

#include <stdexcept>
#include <vector>

#include "formats/database/tables/checksums.h"
#include "formats/database/tables/row_values.h"
#include "formats/database/tables/schema.h"

namespace worldcook {

/// Any thread can fill one, which leaves the one thread that writes as little as possible. Text is borrowed.
class RowBatch {
 public:
  explicit RowBatch(Table table) : table_(table) {}

  void reserve(std::size_t rows) { values_.reserve(rows * definitionOf(table_).columnCount); }
  /// Takes what rowOf() takes.
  template <class... Values>
  void add(const Values&... values) {
    addRow(rowOf(values...));
  }
  void addRow(std::span<const SqlValue> row) {
    if (row.size() != definitionOf(table_).columnCount) throw std::logic_error("a row has the wrong number of columns");
    values_.insert(values_.end(), row.begin(), row.end());
    checksum_ += hashOfRow(row);
  }

  Table table() const { return table_; }
  std::span<const SqlValue> values() const { return values_; }
  std::uint64_t checksum() const { return checksum_; }

 private:
  Table table_;
  std::vector<SqlValue> values_;
  std::uint64_t checksum_ = 0;
};

}  // namespace worldcook

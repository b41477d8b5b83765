// Rows as a table, TSV, CSV or JSON, in which users' text stays text.
#pragma once

#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/database/sqlite.h"

namespace worldcook {

enum class RowFormat : std::uint8_t { Table, Tsv, Csv, Json };

class RowPrinter {
 public:
  RowPrinter(std::ostream& out, RowFormat format, std::vector<std::string> columns);

  void add(std::span<const SqlValue> row);
  void add(std::initializer_list<SqlValue> row) { add(std::span(row.begin(), row.size())); }
  /// A table appears only now, since its widths depend on every row.
  void finish();

 private:
  std::ostream& out_;
  RowFormat format_;
  std::vector<std::string> columns_;
  std::vector<std::vector<std::string>> tableRows_;
  std::vector<bool> holdsText_;
  std::size_t rowCount_ = 0;
};

}  // namespace worldcook

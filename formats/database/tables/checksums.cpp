#include "formats/database/tables/checksums.h"

#include <array>
#include <bit>

#include "formats/core/hash.h"
#include "formats/database/tables/schema.h"

namespace worldcook {
namespace {

constexpr std::size_t kMostColumns = 24;

std::uint64_t checksumOfRows(Statement rows) {
  std::uint64_t checksum = 0;
  std::vector<SqlValue> row(static_cast<std::size_t>(rows.columnCount()));
  while (rows.step()) {
    for (std::size_t i = 0; i < row.size(); ++i) row[i] = rows.value(static_cast<int>(i));
    checksum += hashOfRow(row);
  }
  return checksum;
}

}  // namespace

std::uint64_t hashOfRow(std::span<const SqlValue> row) {
  std::array<std::uint64_t, kMostColumns> words;
  std::uint64_t types = 0;
  const std::size_t count = std::min(row.size(), kMostColumns);
  for (std::size_t i = 0; i < count; ++i) {
    const SqlValue& value = row[i];
    types = types * 5 + static_cast<std::uint64_t>(value.type);
    words[i] = value.type >= SqlValue::Type::Text   ? hash64(value.bytes())
               : value.type == SqlValue::Type::Real ? std::bit_cast<std::uint64_t>(value.real)
                                                    : static_cast<std::uint64_t>(value.integer);
  }
  return hash64({reinterpret_cast<const char*>(words.data()), count * sizeof(std::uint64_t)}, types);
}

std::uint64_t checksumOfSchema(Connection& connection) {
  return checksumOfRows(connection.prepare("SELECT type, name, tbl_name, sql FROM sqlite_schema"));
}

std::vector<std::string> findChangedTables(Connection& connection) {
  std::vector<std::string> changed;
  Statement stored = connection.prepare("SELECT value FROM checksums WHERE name = ?");
  const auto compare = [&](std::string_view name, std::uint64_t checksum) {
    if (!stored.bind({name}).step() || static_cast<std::uint64_t>(stored.integer(0)) != checksum) {
      changed.emplace_back(name);
    }
  };
  compare("schema", checksumOfSchema(connection));
  for (std::size_t i = 0; i < kTableCount; ++i) {
    const std::string name(definitionOf(static_cast<Table>(i)).name);
    // An older version has fewer tables. The loss of one shows in the schema.
    if (!connection.prepare("SELECT 1 FROM sqlite_schema WHERE name = ?").bind({name}).step()) continue;
    compare(name, checksumOfRows(connection.prepare("SELECT * FROM main." + name)));
  }
  return changed;
}

}  // namespace worldcook

#include "formats/database/tables/database_writer.h"

#include <fmt/format.h>
#include <zstd.h>

#include "formats/core/hash.h"
#include "formats/database/cell_database.h"
#include "formats/database/index_codec.h"

namespace worldcook {
namespace {

// One statement for many rows saves opening a cursor and seeking the table's end for each.
constexpr std::size_t kRowsPerInsert = 16;

Statement prepareInsert(Connection& connection, const TableDefinition& table, std::size_t rows) {
  const std::string row = fmt::format("({})", fmt::join(std::vector<char>(table.columnCount, '?'), ","));
  // OR FAIL needs no statement journal.
  return connection.prepare(
      fmt::format("INSERT OR FAIL INTO {} VALUES {}", table.name, fmt::join(std::vector(rows, row), ",")));
}

}  // namespace

BlockCompressor::BlockCompressor() : context_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
  if (!context_) throw std::bad_alloc();
}

Block BlockCompressor::compress(std::string_view raw, int compression, std::string& stored) {
  frame_.resize(std::max(frame_.size(), ZSTD_compressBound(raw.size())));
  const std::size_t size =
      ZSTD_compressCCtx(context_.get(), frame_.data(), frame_.size(), raw.data(), raw.size(), compression);
  if (ZSTD_isError(size)) throw InputError(fmt::format("compression failed: {}", ZSTD_getErrorName(size)));
  stored.assign(frame_, 0, size);
  return {hash64(stored), static_cast<std::uint32_t>(raw.size()), static_cast<std::uint32_t>(size)};
}

DatabaseWriter::DatabaseWriter(const std::filesystem::path& file, bool small) : connection_(Connection::create(file)) {
  connection_.execute(fmt::format(
      "PRAGMA page_size = {}; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -512;"
      "PRAGMA locking_mode = EXCLUSIVE; BEGIN; PRAGMA application_id = {}; PRAGMA user_version = {}; {}",
      small ? 1024 : 8192, kApplicationId, kFormatVersion, schemaSql()));
  insertBlock_ = connection_.prepare("INSERT INTO stored_blocks VALUES (?, ?)");
}

void DatabaseWriter::addBlock(std::string_view stored) {
  insertBlock_->bind({blockCount_++, SqlValue::blob(stored)}).step();
}

void DatabaseWriter::addRows(const RowBatch& rows) {
  const TableDefinition& table = definitionOf(rows.table());
  TableState& state = tables_[static_cast<std::size_t>(rows.table())];
  state.checksum += rows.checksum();
  std::span<const SqlValue> values = rows.values();
  const auto insert = [&](std::optional<Statement>& statement, std::size_t rowCount) {
    for (const std::size_t size = rowCount * table.columnCount; values.size() >= size; values = values.subspan(size)) {
      if (!statement) statement = prepareInsert(connection_, table, rowCount);
      statement->bind(values.first(size)).step();
    }
  };
  insert(state.insertMany, kRowsPerInsert);
  insert(state.insertOne, 1);
}

void DatabaseWriter::finish(const CellIndex& index) {
  std::string stored;
  const Block block = BlockCompressor().compress(encodeIndex(index), 1, stored);
  stored.insert(0, bytesOf(block.checksum));
  connection_.prepare("INSERT INTO stored_index VALUES (0, ?)").bind({SqlValue::blob(stored)}).step();

  Statement insert = connection_.prepare("INSERT INTO checksums VALUES (?, ?)");
  insert.bind({"schema", checksumOfSchema(connection_)}).step();
  for (std::size_t i = 0; i < kTableCount; ++i) {
    insert.bind({definitionOf(static_cast<Table>(i)).name, tables_[i].checksum}).step();
  }
  connection_.execute("COMMIT");
}

}  // namespace worldcook

#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "formats/database/tables/rows.h"
#include "worldcook/cell_index.h"

struct ZSTD_CCtx_s;

namespace worldcook {

/// For one thread at a time.
class BlockCompressor {
 public:
  BlockCompressor();
  /// Replaces `stored` with the zstd frame of `raw`, and describes it.
  Block compress(std::string_view raw, int compression, std::string& stored);

 private:
  std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> context_;
  std::string frame_;
};

/// Fills a new or empty file. The same calls give the same bytes. It keeps no journal and does not sync: the caller
/// writes under a temporary name, and renames after finish(). Failures throw InputError.
class DatabaseWriter {
 public:
  /// Each table takes a page at least, so a world that is `small` gets small pages.
  DatabaseWriter(const std::filesystem::path& file, bool small);

  /// Blocks are numbered from 0, in the order of these calls.
  void addBlock(std::string_view stored);
  void addRows(const RowBatch& rows);
  void finish(const CellIndex& index);

 private:
  struct TableState {
    std::optional<Statement> insertOne, insertMany;
    std::uint64_t checksum = 0;
  };

  Connection connection_;
  std::optional<Statement> insertBlock_;
  std::array<TableState, kTableCount> tables_;
  std::int64_t blockCount_ = 0;
};

}  // namespace worldcook

#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <string>

#include "formats/database/sqlite.h"
#include "worldcook/cell_index.h"

struct ZSTD_DCtx_s;

namespace worldcook {

constexpr std::int32_t kApplicationId = 0x57434F4B;  // "WCOK"
constexpr std::int32_t kFormatVersion = 2;

/// Uncompressed bytes. Moving it keeps views into them valid.
struct RawBlock {
  std::unique_ptr<char[]> buffer;
  std::size_t size = 0;
  std::string_view bytes() const { return {buffer.get(), size}; }
};

/// Buffers that one thread reuses from block to block.
struct BlockScratch {
  struct FreeContext {
    void operator()(ZSTD_DCtx_s* context) const;
  };
  std::string stored;
  std::unique_ptr<ZSTD_DCtx_s, FreeContext> context;
};

/// True if the file starts like a cell database of any format version.
bool looksLikeCellDatabase(const std::filesystem::path& file);

/// A cell database, open read-only. Failures throw InputError, whose message leaves the file's name to the caller.
class CellDatabase {
 public:
  /// Reads and checks the index, and no block.
  explicit CellDatabase(const std::filesystem::path& file);

  std::int32_t formatVersion() const { return formatVersion_; }
  const CellIndex& index() const { return index_; }
  /// The compressed bytes of a block, checked against the index. Any thread may call this.
  void readStoredBlock(std::uint32_t block, std::string& stored);
  /// Any thread may call this, with its own scratch.
  RawBlock readBlock(std::uint32_t block, BlockScratch& scratch);
  /// For queries. Not while another thread reads blocks.
  Connection& sql() { return connection_; }

 private:
  std::mutex mutex_;
  std::int32_t formatVersion_ = 0;
  Connection connection_;
  CellIndex index_;
};

}  // namespace worldcook

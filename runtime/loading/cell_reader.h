#pragma once

#include <atomic>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "runtime/loading/cell_contents.h"

namespace worldcook {

/// Turns a database's blocks into cells. Any number of threads may use it at once.
class CellReader {
 public:
  struct Result {
    std::unique_ptr<CellContents> contents;  ///< Null if the load failed or was cancelled.
    std::string error;                       ///< Empty unless it failed.
    std::uint64_t bytesRead = 0;
  };

  /// Throws InputError.
  CellReader(const std::filesystem::path& file, std::uint64_t maxStreamedActors);

  const CellIndex& index() const { return database_.index(); }
  std::optional<CellId> findCell(std::string_view name);
  /// Gives up between two blocks once `cancelled` is set.
  Result read(CellId cell, const std::atomic<bool>& cancelled) noexcept;

 private:
  struct Reading {
    const std::atomic<bool>& cancelled;
    std::uint64_t& bytesRead;
    BlockScratch scratch;
  };
  struct SharedLevel {
    BlockRange blocks;
    std::mutex mutex;  ///< Held while it is read, so that it is read once.
    std::weak_ptr<const ActorSet> contents;
  };

  std::unique_ptr<CellContents> readContents(const Cell& cell, Reading& reading);
  ActorSet readActors(BlockRange blocks, Reading& reading);
  std::shared_ptr<const ActorSet> readLevel(std::string_view name, Reading& reading);
  BlockScratch takeScratch();

  CellDatabase database_;
  std::uint64_t maxStreamedActors_;
  std::unordered_map<std::string_view, SharedLevel> levels_;
  std::once_flag namedCells_;
  std::unordered_map<std::string_view, CellId> cellsByName_;
  std::mutex scratchMutex_;
  std::vector<BlockScratch> spareScratch_;
};

}  // namespace worldcook

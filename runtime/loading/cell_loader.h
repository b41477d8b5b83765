#pragma once

#include <unordered_map>

#include "runtime/loading/cell_cache.h"
#include "runtime/loading/cell_reader.h"
#include "runtime/loading/job_queue.h"
#include "worldcook/streamer.h"

namespace worldcook {

/// Gets cells into memory, from the cache or in the background. A cell never has two loads at once.
class CellLoader {
 public:
  struct Arrival {
    CellId cell = 0;
    std::unique_ptr<CellContents> contents;  ///< Null if it failed.
    std::string error;
    bool fromCache = false;
  };

  CellLoader(CellReader& reader, const StreamerOptions& options);

  /// Reads a cell into the cache, here and now. Throws InputError.
  void preload(CellId cell);
  /// The cell arrives once, unless it is cancelled first.
  void request(CellId cell);
  void cancel(CellId cell);
  /// Takes back a cell that has arrived.
  void release(CellId cell, std::unique_ptr<CellContents> contents) { cache_.add(cell, std::move(contents)); }
  void trimCache() { cache_.trimTo(cacheBytes_); }

  /// Whether request() would add a load.
  bool needsLoad(CellId cell) const { return !cache_.holds(cell) && !loads_.contains(cell); }
  /// Cancelled loads count until they have stopped.
  std::size_t loadCount() const { return loads_.size(); }
  void reorder(const std::function<bool(CellId, CellId)>& before);
  /// Appends what has arrived. A cell that is requested from the cache must be collected before it is cancelled.
  void collect(std::vector<Arrival>& arrivals);
  /// Returns once some load has ended. There must be one.
  void waitForALoad() { queue_.helpOrWait(); }
  void shutDown() { queue_.shutDown(); }
  void report(StreamingStats& stats) const;

 private:
  struct Load;

  void start(CellId cell);
  void count(const CellReader::Result& result);

  CellReader& reader_;
  std::uint64_t cacheBytes_;
  CellCache cache_;
  std::unordered_map<CellId, std::shared_ptr<Load>> loads_;
  std::vector<Arrival> fromCache_;
  JobQueue::Jobs finished_;
  std::uint64_t bytesRead_ = 0, cellsRead_ = 0, cacheHits_ = 0, cancelledLoads_ = 0;
  JobQueue queue_;
};

}  // namespace worldcook

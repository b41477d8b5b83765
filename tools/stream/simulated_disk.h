#pragma once

#include <deque>
#include <optional>

#include "worldcook/streamer_options.h"

namespace worldcook {

struct DiskSpeed {
  double bytesPerSecond = 100e6;
  double latency = 0.005;  ///< Seconds from a request to its first byte. Those of waiting requests overlap.
};

/// Runs the streamer's tasks as one disk would finish them, on a clock of its own.
class SimulatedDisk {
 public:
  explicit SimulatedDisk(DiskSpeed speed) : speed_(speed) {}

  void submit(Task task) { queue_.push_back({std::move(task), now_ + speed_.latency}); }
  /// Queues a read of assets, and gives the number by which hasRead() knows that it, and all before it, have ended.
  std::uint64_t readAssets(std::uint64_t bytes);
  bool hasRead(std::uint64_t number) const { return number <= assetReadsEnded_; }
  /// Moves the clock on, delivers the tasks that end meanwhile, and gives the bytes that they read.
  std::uint64_t advance(double seconds);
  /// A blocking load has taken these bytes itself, those of the read under way included, and needs the queued assets.
  /// Moves the clock on by the time that they would have needed, and gives it.
  double waitFor(std::uint64_t bytes);
  /// For when the tasks' owner is about to go.
  void dropTasks() { queue_.clear(), assetReadsEnded_ = assetReads_; }

 private:
  struct Request {
    Task task;
    double start;  ///< The earliest, until it has begun.
    std::optional<std::uint64_t> bytes;
    bool isAssets = false;  ///< Then it has no task.
  };

  DiskSpeed speed_;
  double now_ = 0, freeAt_ = 0;
  std::deque<Request> queue_;
  std::uint64_t assetReads_ = 0, assetReadsEnded_ = 0;
};

}  // namespace worldcook

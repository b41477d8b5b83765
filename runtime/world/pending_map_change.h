#pragma once

#include "runtime/loading/job_queue.h"
#include "runtime/world/world_map.h"

namespace worldcook {

/// Maps that are being opened in the background. Destroying it cancels them, and waits for those that have begun.
class PendingMapChange {
 public:
  PendingMapChange(std::vector<MapRequest> requests, const SubmitFunction& submit);

  /// Takes note of the maps that have arrived.
  void poll();
  MapChangeState state() const;
  const std::string& error() const { return error_; }
  /// In the order asked for. Only when ready.
  std::vector<std::unique_ptr<WorldMap>> takeMaps();

  std::string persistentMap;
  bool commitWanted = false;

 private:
  struct Opening;

  std::vector<std::shared_ptr<Opening>> openings_;
  JobQueue::Jobs arrived_;
  std::string error_;
  std::optional<JobQueue> queue_;
};

}  // namespace worldcook

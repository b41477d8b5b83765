#include "runtime/world/pending_map_change.h"

namespace worldcook {

struct PendingMapChange::Opening : Job {
  explicit Opening(MapRequest wanted) : request(std::move(wanted)) {}

  std::uint64_t run() noexcept override {
    map = WorldMap::open(request, error);
    return map ? map->streamer().stats().bytesRead : 0;
  }

  MapRequest request;
  std::unique_ptr<WorldMap> map;
  std::string error;
};

PendingMapChange::PendingMapChange(std::vector<MapRequest> requests, const SubmitFunction& submit) {
  if (requests.empty()) error_ = "a map change needs at least one map";
  try {
    queue_.emplace(submit);
    for (MapRequest& request : requests) {
      queue_->push(openings_.emplace_back(std::make_shared<Opening>(std::move(request))));
    }
  } catch (const std::exception& failure) {
    error_ = std::string("cannot start a map change: ") + failure.what();
  }
}

void PendingMapChange::poll() {
  if (state() != MapChangeState::Preparing) return;
  queue_->collect(arrived_);
  for (const auto& job : arrived_) {
    if (error_.empty()) error_ = static_cast<const Opening&>(*job).error;
  }
}

MapChangeState PendingMapChange::state() const {
  if (!error_.empty()) return MapChangeState::Failed;
  return arrived_.size() == openings_.size() ? MapChangeState::Ready : MapChangeState::Preparing;
}

std::vector<std::unique_ptr<WorldMap>> PendingMapChange::takeMaps() {
  std::vector<std::unique_ptr<WorldMap>> maps;
  maps.reserve(openings_.size());
  for (const auto& opening : openings_) maps.push_back(std::move(opening->map));
  return maps;
}

}  // namespace worldcook

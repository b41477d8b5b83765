#pragma once

#include <map>
#include <unordered_set>

#include "tools/stream/playback.h"
#include "worldcook/streamer.h"

namespace worldcook {

/// Listens to one streamer after another, and writes down what they do.
class PlaybackRecorder : public StreamingListener {
 public:
  /// The streamer must last until the next visit begins.
  void beginVisit(const Streamer& streamer, std::string map, bool isGivenDatabase);
  /// Call after each tick. Gives the bytes read since the last call.
  std::uint64_t observe(StreamingRating rating);
  void noteHappening(const std::string& what);
  /// Gives the milestones their figures once streaming has caught up with them, or has had long enough.
  void measureMilestones(bool lastChance);
  std::uint64_t actorsActivated() const { return actorsActivated_; }

  double time = 0;
  Playback playback;

 private:
  void cellLoaded(const LoadedCell& cell) override;
  void cellUnloading(const LoadedCell& cell) override;
  void activateActor(const LoadedCell&, std::uint32_t, std::uint32_t) override { ++actorsActivated_; }
  void cellShown(const LoadedCell& cell) override { addChange(cell.id, StreamingState::Activated); }
  void cellHidden(const LoadedCell& cell) override { addChange(cell.id, StreamingState::Loaded); }
  void cellFailed(CellId cell, std::string_view error) override;

  void addChange(CellId cell, StreamingState state);
  void noteLateCells(StreamingRating rating);

  const Streamer* streamer_ = nullptr;
  std::unordered_set<CellId> everLoaded_;
  std::map<CellId, std::size_t> stillLate_;  ///< Positions in `playback.lateCells`.
  std::size_t measuredMilestones_ = 0;
  std::uint64_t bytesRead_ = 0, actorsLoaded_ = 0, actorsActivated_ = 0;
};

}  // namespace worldcook

#include "tools/stream/playback_recorder.h"

#include <utility>

namespace worldcook {
namespace {

constexpr double kLongestCatchUp = 1;  // Seconds.

}  // namespace

void PlaybackRecorder::beginVisit(const Streamer& streamer, std::string map, bool isGivenDatabase) {
  streamer_ = &streamer;
  everLoaded_.clear();
  stillLate_.clear();
  bytesRead_ = 0;
  playback.visits.push_back({time, std::move(map), isGivenDatabase});
}

std::uint64_t PlaybackRecorder::observe(StreamingRating rating) {
  const StreamingStats stats = streamer_->stats();
  if (stats.peakResidentBytes > playback.peakResidentBytes) {
    playback.peakResidentBytes = stats.peakResidentBytes;
    playback.peakTime = time;
  }
  noteLateCells(rating);
  const std::uint64_t read = stats.bytesRead - std::exchange(bytesRead_, stats.bytesRead);
  playback.bytesRead += read;
  return read;
}

void PlaybackRecorder::noteLateCells(StreamingRating rating) {
  const auto isLate = [this](CellId cell) { return streamer_->status(cell).rating >= StreamingRating::Critical; };
  for (const auto& [cell, position] : stillLate_) {
    playback.lateCells[position].seconds = time - playback.lateCells[position].time;
  }
  std::erase_if(stillLate_, [&](const auto& entry) { return !isLate(entry.first); });
  if (rating < StreamingRating::Critical) return;
  for (const CellId cell : streamer_->trackedCells()) {
    if (isLate(cell) && stillLate_.emplace(cell, playback.lateCells.size()).second) {
      playback.lateCells.push_back({time, 0, streamer_->index().cells[cell].name});
    }
  }
}

void PlaybackRecorder::noteHappening(const std::string& what) {
  if (!playback.milestones.empty() && playback.milestones.back().time == time) {
    playback.milestones.back().what += ", " + what;
  } else {
    playback.milestones.push_back({time, what});
  }
}

void PlaybackRecorder::measureMilestones(bool lastChance) {
  for (; measuredMilestones_ < playback.milestones.size(); ++measuredMilestones_) {
    Milestone& milestone = playback.milestones[measuredMilestones_];
    if (!lastChance && !streamer_->settled() && time < milestone.time + kLongestCatchUp) return;
    const StreamingStats stats = streamer_->stats();
    milestone.cells = stats.residentCells;
    milestone.actors = actorsLoaded_;
    milestone.residentBytes = stats.residentBytes;
  }
}

void PlaybackRecorder::cellLoaded(const LoadedCell& cell) {
  const bool first = everLoaded_.insert(cell.id).second;
  ++playback.loads;
  playback.cacheHits += !first && cell.fromCache;
  playback.reloads += !first && !cell.fromCache;
  actorsLoaded_ += cell.actors.size();
  addChange(cell.id, StreamingState::Loaded);
}

void PlaybackRecorder::cellUnloading(const LoadedCell& cell) {
  actorsLoaded_ -= cell.actors.size();
  addChange(cell.id, StreamingState::Unloaded);
}

void PlaybackRecorder::cellFailed(CellId cell, std::string_view error) {
  playback.failures.push_back({streamer_->index().cells[cell].name, std::string(error)});
}

void PlaybackRecorder::addChange(CellId cell, StreamingState state) {
  if (playback.visits.empty()) return;  // The playback has been taken, and the game is closing.
  const auto visit = static_cast<std::uint32_t>(playback.visits.size() - 1);
  playback.changes.push_back({time, visit, cell, streamer_->index().cells[cell].name, state});
}

}  // namespace worldcook

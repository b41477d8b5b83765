#include "tools/stream/playback_recorder.h"

#include <algorithm>
#include <utility>

#include "base/system/files.h"
#include "tools/catalog/layer_choice.h"
#include "tools/weights/blame.h"

namespace worldcook {
namespace {

constexpr std::size_t kBlamedPerLateCell = 3;
constexpr double kLongestCatchUp = 1;  // Seconds.

}  // namespace

void PlaybackRecorder::beginVisit(const Streamer& streamer, const std::filesystem::path& file, bool isGivenDatabase) {
  streamer_ = nullptr;
  ResidentWeight& resident = weightsByFile_.try_emplace(file, file).first->second;
  if (resident.weights().catalog().index().cells.size() != streamer.index().cells.size())
    throw std::runtime_error(toUtf8(file) + ": changed while it was being played; play it again");
  weightOfVisit_.push_back(&resident);
  streamer_ = &streamer;
  everLoaded_.clear();
  stillLate_.clear();
  bytesRead_ = 0;
  firstChangeOfVisit_ = layerChanges_.size();
  playback.visits.push_back({time, toUtf8(file.stem()), isGivenDatabase});
  playback.hadSpatialCells |= std::ranges::any_of(streamer.index().cells, &Cell::spatial);
  playback.hadBlockingGrid |= std::ranges::any_of(streamer.index().grids, &Grid::blockOnSlowStreaming);
  readAssets(resident.bytes());
}

std::uint64_t PlaybackRecorder::readAssets(std::uint64_t bytes) {
  if (!disk_) return 0;
  playback.bytesRead += bytes;
  return disk_->readAssets(bytes);
}

void PlaybackRecorder::describeLateCells() {
  std::map<std::pair<const ResidentWeight*, CellId>, const LateCell*> described;
  for (LateCell& late : playback.lateCells) {
    WorldWeights& weights = weightOfVisit_[late.visit]->weights();
    late.place = weights.catalog().index().cells[late.cell].contentBounds.centre();
    if (const auto [first, isNew] = described.try_emplace({weightOfVisit_[late.visit], late.cell}, &late); !isNew) {
      late.bytes = first->second->bytes, late.heaviest = first->second->heaviest;
      continue;
    }
    Blame blame(weights, cellScope(weights.catalog().index(), late.cell));
    late.bytes = blame.total().bytes, late.heaviest = blame.describeHeaviest(kBlamedPerLateCell);
  }
}

Playback PlaybackRecorder::finish() {
  describeLateCells();
  const CellIndex& index = weightOfVisit_[peak_.visit]->weights().catalog().index();
  LayerStates layers(index);
  for (std::size_t i = peak_.firstChange; i < peak_.endOfChanges; ++i)
    layers.set(layerChanges_[i].first, layerChanges_[i].second);
  playback.peakLayers = describeLayers(index, layers);
  for (auto& [file, resident] : weightsByFile_) {
    std::ranges::move(resident.unweighedAssets(), std::back_inserter(playback.unweighed));
    playback.hasDirectWeights |= !hasAssetGraph(resident.weights().catalog().database());
  }
  streamer_ = nullptr;
  return std::move(playback);
}

std::uint64_t PlaybackRecorder::observe(StreamingRating rating) {
  if (!streamer_) return 0;
  const StreamingStats stats = streamer_->stats();
  if (weightOfVisit_.back()->bytes() > playback.peakResidentBytes) {
    playback.peakResidentBytes = weightOfVisit_.back()->bytes();
    peak_ = {weightOfVisit_.size() - 1, firstChangeOfVisit_, layerChanges_.size()};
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
      playback.lateCells.push_back(
          {time, 0, streamer_->index().cells[cell].name, static_cast<std::uint32_t>(playback.visits.size() - 1), cell});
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
    milestone.residentBytes = weightOfVisit_.back()->bytes();
  }
}

void PlaybackRecorder::cellLoaded(const LoadedCell& cell) {
  if (!streamer_) return;
  // What it shares with other cells may still be on its way too.
  const std::uint64_t read = readAssets(weightOfVisit_.back()->add(cell.id));
  assetReads_[cell.id] = weightOfVisit_.back()->hasAssets(cell.id) ? read : 0;
  playback.loadedSpatialCell |= streamer_->index().cells[cell.id].spatial;
  const bool first = everLoaded_.insert(cell.id).second;
  ++playback.loads;
  playback.cacheHits += !first && cell.fromCache;
  playback.reloads += !first && !cell.fromCache;
  actorsLoaded_ += cell.actors.size();
  addChange(cell.id, StreamingState::Loaded);
}

bool PlaybackRecorder::readyToActivate(const LoadedCell& cell) {
  return !disk_ || disk_->hasRead(assetReads_[cell.id]);
}

void PlaybackRecorder::cellUnloading(const LoadedCell& cell) {
  if (!streamer_) return;
  weightOfVisit_.back()->remove(cell.id);
  assetReads_.erase(cell.id);
  actorsLoaded_ -= cell.actors.size();
  addChange(cell.id, StreamingState::Unloaded);
}

void PlaybackRecorder::cellFailed(CellId cell, std::string_view error) {
  if (streamer_) playback.failures.push_back({streamer_->index().cells[cell].name, std::string(error)});
}

void PlaybackRecorder::addChange(CellId cell, StreamingState state) {
  if (!streamer_) return;  // The playback has ended, and the game is closing.
  const auto visit = static_cast<std::uint32_t>(playback.visits.size() - 1);
  playback.changes.push_back({time, visit, cell, streamer_->index().cells[cell].name, state});
}

}  // namespace worldcook

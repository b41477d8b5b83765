#pragma once

#include <map>
#include <unordered_map>
#include <unordered_set>

#include "tools/stream/playback.h"
#include "tools/stream/resident_weight.h"
#include "tools/stream/simulated_disk.h"
#include "worldcook/streamer.h"

namespace worldcook {

/// Listens to one streamer after another, and writes down what they do.
class PlaybackRecorder : public StreamingListener {
 public:
  /// `disk` reads the assets. Without one, they take no time.
  explicit PlaybackRecorder(SimulatedDisk* disk) : disk_(disk) {}

  /// The streamer must last until the next visit begins. Throws if its file cannot be weighed.
  void beginVisit(const Streamer& streamer, const std::filesystem::path& file, bool isGivenDatabase);
  /// Fills in what takes the whole playback to know, and gives it. Nothing is recorded afterwards.
  Playback finish();
  /// Call after each tick. Gives the bytes of cells read since the last call.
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
  bool readyToActivate(const LoadedCell& cell) override;
  void layerChanged(std::uint32_t layer, StreamingState state) override { layerChanges_.emplace_back(layer, state); }
  void activateActor(const LoadedCell&, std::uint32_t, std::uint32_t) override { ++actorsActivated_; }
  void cellShown(const LoadedCell& cell) override { addChange(cell.id, StreamingState::Activated); }
  void cellHidden(const LoadedCell& cell) override { addChange(cell.id, StreamingState::Loaded); }
  void cellFailed(CellId cell, std::string_view error) override;

  void addChange(CellId cell, StreamingState state);
  void noteLateCells(StreamingRating rating);

  void describeLateCells();
  std::uint64_t readAssets(std::uint64_t bytes);

  SimulatedDisk* disk_;
  const Streamer* streamer_ = nullptr;
  std::map<std::filesystem::path, ResidentWeight> weightsByFile_;
  std::vector<ResidentWeight*> weightOfVisit_;
  std::unordered_map<CellId, std::uint64_t> assetReads_;  ///< For each loaded cell, the disk's read that it waits for.
  std::vector<std::pair<std::uint32_t, StreamingState>> layerChanges_;
  std::size_t firstChangeOfVisit_ = 0;
  struct {
    std::size_t visit = 0, firstChange = 0, endOfChanges = 0;
  } peak_;
  std::unordered_set<CellId> everLoaded_;
  std::map<CellId, std::size_t> stillLate_;  ///< Positions in `playback.lateCells`.
  std::size_t measuredMilestones_ = 0;
  std::uint64_t bytesRead_ = 0, actorsLoaded_ = 0, actorsActivated_ = 0;
};

}  // namespace worldcook

// What happened while a route was played. Times are the route's seconds, which stand still during a stall.
#pragma once

#include <string>
#include <vector>

#include "worldcook/streaming_listener.h"

namespace worldcook {

/// One stay in a map. The first is the database that was given, and each travel adds one.
struct MapVisit {
  double time = 0;
  std::string map;
  bool isGivenDatabase = true;
  double loadSeconds = 0;  ///< The blocking load that it began with.
};

struct CellChange {
  double time = 0;
  std::uint32_t visit = 0;
  CellId cell = 0;  ///< In that visit's database.
  std::string name;
  StreamingState state = StreamingState::Unloaded;  ///< Its current state from then on.
};

/// What was in memory at a labelled waypoint or an event, once streaming had caught up with it.
struct Milestone {
  double time = 0;
  std::string what;
  std::uint32_t cells = 0;
  std::uint64_t actors = 0, residentBytes = 0;
};

/// A cell that was not in the world when its rating had become critical.
struct LateCell {
  double time = 0, seconds = 0;
  std::string name;
  std::uint32_t visit = 0;
  CellId cell = 0;
  Vec3 place;               ///< The middle of its content.
  std::uint64_t bytes = 0;  ///< With its assets.
  std::vector<std::string> heaviest;
};

struct Stall {
  double time = 0, seconds = 0;
};

struct CellFailure {
  std::string name, error;
};

struct Playback {
  std::vector<MapVisit> visits;
  std::vector<CellChange> changes;
  std::vector<Milestone> milestones;
  std::vector<LateCell> lateCells;
  std::vector<Stall> stalls;
  std::vector<CellFailure> failures;
  std::vector<std::string> warnings;

  std::uint64_t frames = 0;
  std::uint64_t loads = 0;
  std::uint64_t cacheHits = 0;
  std::uint64_t reloads = 0;    ///< Loads that read a cell which had been loaded before in the same visit.
  std::uint64_t bytesRead = 0;  ///< Of cells and, on the simulated disk, of assets.
  std::uint64_t peakResidentBytes = 0;
  double peakTime = 0;
  std::string peakLayers;              ///< In words.
  std::vector<std::string> unweighed;  ///< The project assets that were loaded and have no weight.
  bool hasDirectWeights = false;       ///< Some map is of format version 1.
  bool loadedSpatialCell = false, hadSpatialCells = false, hadBlockingGrid = false;
};

}  // namespace worldcook

#pragma once

#include "worldcook/cell_lookup.h"
#include "worldcook/streamer.h"

namespace worldcook {

/// How soon a cell is needed, gathered from the shapes that touch it.
class Urgency {
 public:
  void add(const CellIndex& index, const Cell& cell, const Shape& shape, const StreamingSource& source, Vec3 velocity);

  /// Smaller is sooner.
  double score() const;
  /// The least of distance ÷ radius, over all shapes and over those of blocking sources.
  double nearness() const { return nearness_; }
  double blockingNearness() const { return blockingNearness_; }

  /// A total order on cells.
  friend bool loadsBefore(const CellIndex& index, CellId a, const Urgency& ofA, CellId b, const Urgency& ofB);

 private:
  std::uint8_t priority_ = 255;
  double bestScore_ = Box::kFar, bestWeight_ = 0;
  double weightedScores_ = 0, weights_ = 0;
  double distance_ = Box::kFar;
  double nearness_ = Box::kFar, blockingNearness_ = Box::kFar;
};

StreamingRating rate(double nearness, RatingThresholds thresholds);

}  // namespace worldcook

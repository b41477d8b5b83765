#pragma once

#include "runtime/streaming/resident_cells.h"
#include "runtime/streaming/source_tracker.h"
#include "runtime/streaming/streaming_rules.h"
#include "runtime/streaming/urgency.h"

namespace worldcook {

struct CellTarget {
  CellId cell = 0;
  StreamingState state = StreamingState::Unloaded;
  Urgency urgency;  ///< Left at its default for a cell that needs nothing more.
};

/// The state that each cell should be in. It has an entry for every cell that is wanted or requested.
class CellTargets {
 public:
  CellTargets(const StreamingRules& rules, const ResidentCells& cells, double unloadMargin);

  /// Costs in proportion to the cells near the sources, whatever the size of the world.
  void evaluate(std::span<const TrackedSource> sources);
  /// Call once the cells whose target is Unloaded have been unloaded.
  void dropUnwanted();

  const CellMap<CellTarget>& all() const { return targets_; }
  /// Both cells must have an entry.
  bool before(CellId a, CellId b) const;

 private:
  CellTarget* raise(CellId cell, StreamingState atMost);
  void followSource(const TrackedSource& tracked);
  void holdWithinMargin(GridShape shape, StreamingState atMost);
  void holdOnServer();

  const StreamingRules& rules_;
  const ResidentCells& cells_;
  double unloadMargin_;
  CellMap<CellTarget> targets_;
  std::vector<GridShape> shapes_;
  std::vector<CellId> touched_;
};

}  // namespace worldcook

#pragma once

#include "runtime/streaming/cell_targets.h"

namespace worldcook {

/// One frame's work: compares targets with requested states, and issues the transitions that the budgets allow.
class StreamingPolicy {
 public:
  StreamingPolicy(const StreamerOptions& options, const StreamingRules& rules, SourceTracker& sources,
                  CellLoader& loader, ResidentCells& cells);

  UpdateResult update(double deltaSeconds, std::span<const StreamingSource> sources, bool blocking);
  /// The rules have changed, so the next update must not be skipped.
  void invalidate() { stale_ = true; }
  bool settled() const { return !stale_ && !deferred_ && !cells_.busy(); }
  StreamingRating rating(CellId cell) const;
  const CellTargets& targets() const { return targets_; }

 private:
  /// The cells that an update waits for.
  enum class Wait : std::uint8_t { None, BlockingCells, AllCells };
  struct CellRating {
    StreamingRating rating = StreamingRating::Good;
    bool asksToStall = false;
  };

  void lowerCells();
  void raiseCells(Wait wait);
  void activateCells(Wait wait);
  bool heldBack(CellId cell, Wait wait) const;
  bool before(CellId a, CellId b) const;
  CellRating rateCell(const CellTarget& target) const;

  const StreamerOptions& options_;
  const StreamingRules& rules_;
  SourceTracker& sources_;
  CellLoader& loader_;
  ResidentCells& cells_;
  CellTargets targets_;
  std::vector<CellId> toRaise_;
  bool stale_ = true;
  bool deferred_ = false;  ///< Some transition had to wait, and must be looked for again.
  bool stallNext_ = false;
};

}  // namespace worldcook

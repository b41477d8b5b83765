#pragma once

#include <map>
#include <unordered_set>

#include "runtime/loading/cell_contents.h"

namespace worldcook {

/// Shows each HLOD actor of a shown cell exactly while its source cell is not shown.
class HlodVisibility {
 public:
  explicit HlodVisibility(StreamingListener& listener) : listener_(listener) {}

  void cellShown(const LoadedCell& cell, std::span<const HlodActor> hlodActors);
  void cellHidden(const LoadedCell& cell, std::span<const HlodActor> hlodActors);
  void setEnabled(bool enabled);

 private:
  struct StandIn {
    const LoadedCell* cell;
    std::uint32_t actor;
    bool visible = false;
  };

  void refreshStandInsFor(CellId sourceCell);
  void refresh(CellId sourceCell, StandIn& standIn);
  void setVisible(StandIn& standIn, bool visible);

  StreamingListener& listener_;
  bool enabled_ = true;
  std::unordered_set<CellId> shown_;
  std::multimap<CellId, StandIn> bySourceCell_;
};

}  // namespace worldcook

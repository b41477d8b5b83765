#include "runtime/streaming/hlod_visibility.h"

#include <algorithm>
#include <utility>

namespace worldcook {

void HlodVisibility::cellShown(const LoadedCell& cell, std::span<const HlodActor> hlodActors) {
  shown_.insert(cell.id);
  refreshStandInsFor(cell.id);
  for (const HlodActor& hlod : hlodActors) {
    refresh(hlod.sourceCell, bySourceCell_.emplace(hlod.sourceCell, StandIn{&cell, hlod.actor})->second);
  }
}

void HlodVisibility::cellHidden(const LoadedCell& cell, std::span<const HlodActor> hlodActors) {
  for (const HlodActor& hlod : hlodActors) {
    const auto [first, last] = bySourceCell_.equal_range(hlod.sourceCell);
    const auto own = std::find_if(first, last, [&](const auto& entry) { return entry.second.cell == &cell; });
    setVisible(own->second, false);
    bySourceCell_.erase(own);
  }
  shown_.erase(cell.id);
  refreshStandInsFor(cell.id);
}

void HlodVisibility::setEnabled(bool enabled) {
  if (std::exchange(enabled_, enabled) == enabled) return;
  for (auto& [sourceCell, standIn] : bySourceCell_) refresh(sourceCell, standIn);
}

void HlodVisibility::refreshStandInsFor(CellId sourceCell) {
  for (auto [entry, last] = bySourceCell_.equal_range(sourceCell); entry != last; ++entry) {
    refresh(sourceCell, entry->second);
  }
}

void HlodVisibility::refresh(CellId sourceCell, StandIn& standIn) {
  setVisible(standIn, enabled_ && !shown_.contains(sourceCell));
}

void HlodVisibility::setVisible(StandIn& standIn, bool visible) {
  if (std::exchange(standIn.visible, visible) != visible) {
    listener_.hlodVisibilityChanged(*standIn.cell, standIn.actor, visible);
  }
}

}  // namespace worldcook

#include "runtime/streaming/cell_targets.h"

namespace worldcook {

using enum StreamingState;

CellTargets::CellTargets(const StreamingRules& rules, const ResidentCells& cells, double unloadMargin)
    : rules_(rules), cells_(cells), unloadMargin_(unloadMargin), targets_(rules.index.cells.size()) {}

void CellTargets::evaluate(std::span<const TrackedSource> sources) {
  for (CellTarget& target : targets_) target = {target.cell};
  if (rules_.followsSources) {
    for (const CellId cell : rules_.lookup.nonSpatialCells()) raise(cell, Activated);
    for (const TrackedSource& source : sources) followSource(source);
  } else {
    for (CellId cell = 0; cell < rules_.index.cells.size(); ++cell) raise(cell, Activated);
  }
  if (rules_.server) holdOnServer();
}

void CellTargets::dropUnwanted() {
  targets_.eraseIf([](const CellTarget& target) { return target.state == Unloaded; });
}

bool CellTargets::before(CellId a, CellId b) const {
  return loadsBefore(rules_.index, a, targets_.find(a)->urgency, b, targets_.find(b)->urgency);
}

// Null if the cell is not wanted at all.
CellTarget* CellTargets::raise(CellId cell, StreamingState atMost) {
  const Cell& settings = rules_.index.cells[cell];
  const StreamingState state = std::min(rules_.layers.wanted(settings), atMost);
  if (state == Unloaded || !rules_.exists(settings)) return nullptr;
  CellTarget& target = targets_.findOrAdd(cell);
  target.state = std::max(target.state, state);
  return &target;
}

void CellTargets::followSource(const TrackedSource& tracked) {
  const StreamingSource& source = tracked.source;
  shapes_.clear();
  appendShapes(rules_.index, rules_.ranges, source, rules_.widening, shapes_);
  for (const GridShape& shape : shapes_) {
    touched_.clear();
    rules_.lookup.appendWanted(shape.grid, shape.shape, source.targetState, rules_.layers, touched_);
    for (const CellId cell : touched_) {
      CellTarget* target = raise(cell, source.targetState);
      if (target && cells_.current(cell) != Activated) {
        target->urgency.add(rules_.index, rules_.index.cells[cell], shape.shape, source, tracked.velocity);
      }
    }
    if (unloadMargin_ > 0) holdWithinMargin(shape, source.targetState);
  }
}

void CellTargets::holdWithinMargin(GridShape shape, StreamingState atMost) {
  shape.shape.radius += unloadMargin_;
  touched_.clear();
  rules_.lookup.appendWanted(shape.grid, shape.shape, atMost, rules_.layers, touched_);
  for (const CellId cell : touched_) raise(cell, std::min(atMost, cells_.requested(cell)));
}

void CellTargets::holdOnServer() {
  for (CellTarget& target : targets_) {
    const Cell& cell = rules_.index.cells[target.cell];
    const StreamingState requested = cells_.requested(target.cell);
    if (!rules_.streamsOut && std::max(requested, target.state) != Unloaded) target.state = rules_.layers.wanted(cell);
    if (rules_.keptLayerSets[cell.layerSet] || rules_.visibleOnClients.contains(target.cell)) {
      target.state = std::max(target.state, requested);
    }
  }
}

}  // namespace worldcook

#include "runtime/streaming/cell_queries.h"

#include <map>

#include "runtime/streaming/urgency.h"

namespace worldcook {
namespace {

using enum StreamingState;

bool lists(const CellQuery& query, std::uint32_t layer) {
  return query.anyLayer || std::ranges::find(query.layers, layer) != query.layers.end();
}

// Calls `visit(cell, shape)` for each selected cell and each shape that touches it; the shape is null for a cell that
// is not spatial.
template <class Visit>
void forEachSelected(const StreamingRules& rules, const CellQuery& query, Visit visit) {
  const auto offer = [&](CellId id, const Shape* shape) {
    const Cell& cell = rules.index.cells[id];
    const auto& layers = rules.index.layerSets[cell.layerSet];
    const auto isListed = [&](std::uint32_t layer) { return lists(query, layer); };
    const bool kept = layers.empty() ? !query.layersOnly : std::ranges::any_of(layers, isListed);
    if (kept && rules.exists(cell)) visit(id, shape);
  };
  for (const CellId cell : rules.lookup.nonSpatialCells()) offer(cell, nullptr);
  if (!query.source) return;

  std::vector<GridShape> shapes;
  appendShapes(rules.index, rules.ranges, *query.source, {}, shapes);
  for (const GridShape& shape : shapes) {
    std::vector<CellId> touched;
    rules.lookup.appendTouched(shape.grid, shape.shape, touched);
    for (const CellId cell : touched) offer(cell, &shape.shape);
  }
}

/// The cells that fail one or more tests.
class Shortfall {
 public:
  Shortfall(const StreamingRules& rules, const ResidentCells& cells) : rules_(rules), cells_(cells) {}

  void test(StreamingState state, const CellQuery& query, bool exact) {
    forEachSelected(rules_, query, [&](CellId cell, const Shape*) {
      const StreamingState current = cells_.current(cell);
      if ((exact ? current != state : current < state) && !excused(cell, state, query)) failing_.insert(cell);
    });
  }

  Completion completion() const {
    Completion result;
    for (const CellId cell : failing_) ++(cells_.failed(cell) ? result.failed : result.waiting);
    return result;
  }

 private:
  bool excused(CellId id, StreamingState state, const CellQuery& query) const {
    const Cell& cell = rules_.index.cells[id];
    const auto& layers = rules_.index.layerSets[cell.layerSet];
    const StreamingState current = cells_.current(id);
    const auto keepsItIn = [&](std::uint32_t layer) {
      return !lists(query, layer) && rules_.layers.effective(layer) != Unloaded;
    };
    return rules_.switchedOff(cell) || (!layers.empty() && current == rules_.layers.wanted(cell)) ||
           (current > state && std::ranges::any_of(layers, keepsItIn));
  }

  const StreamingRules& rules_;
  const ResidentCells& cells_;
  std::set<CellId> failing_;
};

std::vector<std::uint32_t> layersAt(const StreamingRules& rules, StreamingState state) {
  std::vector<std::uint32_t> layers;
  for (std::uint32_t layer = 0; layer < rules.index.layers.size(); ++layer) {
    if (rules.layers.effective(layer) == state) layers.push_back(layer);
  }
  return layers;
}

}  // namespace

std::vector<CellId> selectInLoadOrder(const StreamingRules& rules, std::span<const CellQuery> queries) {
  std::map<CellId, Urgency> selected;
  for (const CellQuery& query : queries) {
    forEachSelected(rules, query, [&](CellId cell, const Shape* shape) {
      Urgency& urgency = selected[cell];
      if (shape && query.source) urgency.add(rules.index, rules.index.cells[cell], *shape, *query.source, {});
    });
  }
  std::vector<CellId> cells;
  cells.reserve(selected.size());
  for (const auto& entry : selected) cells.push_back(entry.first);
  std::ranges::sort(cells,
                    [&](CellId a, CellId b) { return loadsBefore(rules.index, a, selected[a], b, selected[b]); });
  return cells;
}

Completion completionOf(const StreamingRules& rules, const ResidentCells& cells, StreamingState state,
                        std::span<const CellQuery> queries, bool exact) {
  Shortfall shortfall(rules, cells);
  for (const CellQuery& query : queries) shortfall.test(state, query, exact);
  return shortfall.completion();
}

Completion completionOf(const StreamingRules& rules, const ResidentCells& cells,
                        std::span<const StreamingSource> sources) {
  Shortfall shortfall(rules, cells);
  for (const StreamingState state : {Activated, Loaded}) {
    CellQuery query{.layers = layersAt(rules, state)};
    shortfall.test(state, query, false);
    for (const StreamingSource& source : sources) {
      if (source.targetState != state) continue;
      query.source = source;
      shortfall.test(state, query, false);
    }
  }
  return shortfall.completion();
}

}  // namespace worldcook

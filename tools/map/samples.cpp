#include "tools/map/samples.h"

#include <cmath>

#include "base/system/parallel.h"
#include "formats/core/measures.h"
#include "tools/map/packing.h"
#include "worldcook/cell_lookup.h"

namespace worldcook {
namespace {

constexpr double kFewestColumns = 32, kMostColumns = 320;
// Where each sample reaches very many cells, there are fewer samples.
constexpr double kMostCellVisits = 1e7;
constexpr std::size_t kMostRuns = 8;

struct Stretch {
  double low, high;
};

// Where along an axis there is anything.
std::vector<Stretch> findStretches(const std::vector<Box>& boxes, double Vec3::*axis, double margin) {
  std::vector<Stretch> all, joined;
  all.reserve(boxes.size());
  for (const Box& box : boxes) all.push_back({box.min.*axis - margin, box.max.*axis + margin});
  std::ranges::sort(all, {}, &Stretch::low);
  const auto join = [&](double widestGap) {
    joined.clear();
    for (const Stretch& next : all) {
      if (joined.empty() || next.low - joined.back().high > widestGap) joined.push_back(next);
      joined.back().high = std::max(joined.back().high, next.high);
    }
  };
  double widestGap = 2 * margin;
  for (join(widestGap); joined.size() > kMostRuns; join(widestGap)) widestGap *= 2;
  return joined;
}

double lengthOf(const std::vector<Stretch>& stretches) {
  double sum = 0;
  for (const Stretch& stretch : stretches) sum += stretch.high - stretch.low;
  return sum;
}

void sampleAxis(const std::vector<Stretch>& stretches, double step, std::vector<SampleRun>& runs,
                std::vector<double>& coordinates) {
  for (const auto& [low, high] : stretches) {
    const double first = std::round(std::min(low + step / 2, (low + high) / 2));
    if (!coordinates.empty() && first <= coordinates.back()) continue;
    runs.push_back({first, static_cast<std::uint32_t>(std::max(1.0, std::round((high - low) / step)))});
    for (std::uint32_t i = 0; i < runs.back().count; ++i) coordinates.push_back(first + i * step);
  }
}

void findTouched(const CellIndex& index, const CellLookup& lookup, Vec3 point, bool force2D,
                 std::vector<std::uint32_t>& cells) {
  cells.clear();
  for (std::uint32_t grid = 0; grid < index.grids.size(); ++grid)
    lookup.appendTouched(grid, {.centre = point, .radius = index.grids[grid].loadingRange, .force2D = force2D}, cells);
}

std::vector<double> findHeights(const CellIndex& index, const CellLookup& lookup, const Samples& samples) {
  std::vector<double> heights(samples.size());
  parallelRanges(heights.size(), 1024, [&](std::size_t begin, std::size_t end) {
    std::vector<std::uint32_t> cells;
    for (std::size_t i = begin; i < end; ++i) {
      const Vec3 point = samples[i];
      findTouched(index, lookup, point, true, cells);
      double nearest = Box::kFar;
      for (const std::uint32_t id : cells) {
        const Cell& cell = index.cells[id];
        const Vec3 centre = (cell.contentBounds.empty() ? cell.bounds : cell.contentBounds).centre();
        const Vec3 offset{centre.x - point.x, centre.y - point.y, 0};
        if (dot(offset, offset) < nearest) nearest = dot(offset, offset), heights[i] = std::round(centre.z);
      }
    }
  });
  return heights;
}

// Sorted, and each once.
std::vector<Reached> findReached(const CellIndex& index, const CellLookup& lookup, Vec3 point) {
  std::vector<std::uint32_t> touched, carried;
  findTouched(index, lookup, point, false, touched);
  std::vector<Reached> reached;
  reached.reserve(touched.size());
  for (const std::uint32_t cell : touched) {
    const std::uint32_t layerSet = index.cells[cell].layerSet;
    reached.push_back({cell, layerSet});
    carried.clear();
    lookup.appendCarried(index.cells[cell], carried);
    for (const std::uint32_t above : carried) reached.push_back({above, layerSet});
  }
  std::ranges::sort(reached);
  reached.erase(std::unique(reached.begin(), reached.end()), reached.end());
  return reached;
}

}  // namespace

Samples chooseSamples(std::span<const CellIndex* const> worlds) {
  std::vector<Box> boxes;
  Box area;
  double range = 1, cellSize = 1;
  bool isFlat = true;
  for (const CellIndex* world : worlds) {
    for (const Cell& cell : world->cells) {
      if (!cell.spatial || !std::isfinite(length(cell.bounds.size()))) continue;
      area.add(boxes.emplace_back(cell.bounds));
      const Grid& grid = world->grids[cell.grid];
      range = std::max(range, grid.loadingRange), cellSize = std::max(cellSize, grid.cellSize);
      isFlat &= grid.is2D && !grid.cullByHeight;
    }
  }
  if (boxes.empty()) return {1, {{}}, {{}}, {0}, {0}};

  const double margin = std::min(range, std::max({area.size().x / 3, area.size().y / 3, 2 * cellSize}));
  const std::vector<Stretch> columns = findStretches(boxes, &Vec3::x, margin),
                             rows = findStretches(boxes, &Vec3::y, margin);
  const CellLookup lookup(*worlds[0]);
  std::vector<std::uint32_t> typical;
  findTouched(*worlds[0], lookup, boxes[boxes.size() / 2].centre(), true, typical);
  const double across = std::clamp(std::sqrt(kMostCellVisits / (typical.size() + 1)), kFewestColumns, kMostColumns);
  Samples samples{std::ceil(std::max(lengthOf(columns), lengthOf(rows)) / across)};
  sampleAxis(columns, samples.step, samples.columnRuns, samples.xs);
  sampleAxis(rows, samples.step, samples.rowRuns, samples.ys);
  if (!isFlat) samples.heights = findHeights(*worlds[0], lookup, samples);
  return samples;
}

SampledReach sampleReach(const CellIndex& index, const Samples& samples) {
  const CellLookup lookup(index);
  std::vector<std::vector<Reached>> changes(samples.size());
  parallelFor(samples.ys.size(), 1, [&](std::size_t row) {
    std::vector<Reached> before;
    for (std::size_t i = row * samples.xs.size(); i < (row + 1) * samples.xs.size(); ++i) {
      std::vector<Reached> now = findReached(index, lookup, samples[i]);
      std::ranges::set_symmetric_difference(before, now, std::back_inserter(changes[i]));
      before = std::move(now);
    }
  });
  SampledReach reach;
  Numbering<std::pair<std::uint32_t, std::uint32_t>> entries;
  for (const std::vector<Reached>& ofSample : changes) {
    for (const Reached& entry : ofSample) reach.changes.items.push_back(entries.numberOf({entry.cell, entry.layerSet}));
    reach.changes.endList();
  }
  for (const auto& [cell, layerSet] : entries.values()) reach.entries.push_back({cell, layerSet});
  return reach;
}

}  // namespace worldcook

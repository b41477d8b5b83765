// The runtime decides what a position reaches. All that this assumes is that moving toward a cell along an axis never
// loses it. So a cell is reached somewhere in a box if it is from the box's nearest point, and everywhere if from its
// furthest.
#include "tools/weights/worst_position.h"

#include <array>
#include <cmath>

#include "worldcook/cell_lookup.h"

namespace worldcook {
namespace {

using Cells = std::vector<std::uint32_t>;
using Axis = double Vec3::*;

constexpr std::array<Axis, 3> kAxes = {&Vec3::x, &Vec3::y, &Vec3::z};
// Doubles hold whole numbers, and their sums, exactly up to here.
constexpr double kFurthest = 0x1p51;

constexpr std::uint64_t kStepsPerTest = 8;  // Of the tally, in the time that testing one cell takes.

struct Region {
  Box box;         ///< Its corners are whole numbers.
  Cells certain;   ///< Resident all over it, and not all over the region around it.
  Cells possible;  ///< Reached from some of it.
  std::uint64_t atMost = 0;
};

class Search {
 public:
  Search(const CellIndex& index, const CellCosts& costs, const LayerStates& layers, SearchLimits limits)
      : index_(index), tally_(costs), limits_(limits), broughtBy_(index.cells.size()) {
    const CellLookup lookup(index);
    Cells spatial;
    for (std::uint32_t i = 0; i < index.cells.size(); ++i) {
      const Cell& cell = index.cells[i];
      if (layers.wanted(cell) == StreamingState::Unloaded) continue;
      broughtBy_[i] = squaresSnappedTo(cell, lookup, layers);
      broughtBy_[i].push_back(i);
      if (cell.spatial) spatial.push_back(i);
      if (!cell.spatial) tally_.add(broughtBy_[i]);
    }
    explore(bound(narrow(Box::around({}, {kFurthest, kFurthest, kFurthest}), spatial), spatial));
  }

  WorstPosition result() const { return worst_; }

 private:
  Cells squaresSnappedTo(const Cell& cell, const CellLookup& lookup, const LayerStates& layers) const {
    Cells cells;
    if (!cell.spatial || layers.wanted(cell) != StreamingState::Activated) return cells;
    if (const Grid& grid = index_.grids[cell.grid]; grid.aligned || !grid.snapToLowerLevels) return cells;
    lookup.appendWanted(cell.grid, {cell.bounds.centre(), 1e-3}, StreamingState::Activated, layers, cells);
    std::erase_if(cells, [&](std::uint32_t other) { return index_.cells[other].level <= cell.level; });
    return cells;
  }

  bool matters(Axis axis, const Cell& cell) const {
    return axis != &Vec3::z || !index_.grids[cell.grid].is2D || index_.grids[cell.grid].cullByHeight;
  }

  // Leaves out the parts of a box from which a step inward comes no further from any of the cells.
  Box narrow(Box box, const Cells& cells) const {
    for (const Axis axis : kAxes) {
      double firstEnd = Box::kFar, lastStart = -Box::kFar;
      for (const std::uint32_t i : cells) {
        const Cell& cell = index_.cells[i];
        if (!matters(axis, cell)) continue;
        firstEnd = std::min(firstEnd, cell.bounds.max.*axis);
        lastStart = std::max(lastStart, cell.bounds.min.*axis);
      }
      if (lastStart <= firstEnd) firstEnd = lastStart = std::clamp(0.0, lastStart, firstEnd);
      const double low = box.min.*axis, high = box.max.*axis;
      box.min.*axis = std::clamp(std::floor(firstEnd), low, high);
      box.max.*axis = std::clamp(std::ceil(lastStart), low, high);
    }
    return box;
  }

  // Sorts the cells that were possible in the region around `box`.
  Region bound(const Box& box, const Cells& candidates) {
    Region region{box};
    Cells reachable;
    for (const std::uint32_t i : candidates) {
      const Cell& cell = index_.cells[i];
      Shape nearest{.radius = index_.grids[cell.grid].loadingRange}, furthest = nearest;
      for (const Axis axis : kAxes) {
        const double low = box.min.*axis, high = box.max.*axis;
        nearest.centre.*axis = std::clamp(cell.bounds.min.*axis, low, high);
        furthest.centre.*axis = cell.bounds.min.*axis - low > high - cell.bounds.max.*axis ? low : high;
      }
      if (!touches(index_, cell, nearest)) continue;
      const bool everywhere = touches(index_, cell, furthest);
      Cells& resident = everywhere ? region.certain : reachable;
      resident.insert(resident.end(), broughtBy_[i].begin(), broughtBy_[i].end());
      if (!everywhere) region.possible.push_back(i);
    }
    const std::uint64_t stepsBefore = tally_.steps();
    tally_.add(region.certain);
    tally_.add(reachable);
    region.atMost = tally_.bytes();
    tally_.remove(reachable);
    tally_.remove(region.certain);
    spent_ += candidates.size() + (tally_.steps() - stepsBefore) / kStepsPerTest;
    return region;
  }

  // The last coordinate of the lower half. Many cells come into range along the same straight line, and a region that
  // straddles it would never settle, so such a line is better than the middle.
  double chooseCut(const Box& box, Axis axis, const Cells& cells) const {
    const double middle = std::floor(box.centre().*axis);
    double cut = middle, offBy = Box::kFar;
    for (const std::uint32_t i : cells) {
      const Cell& cell = index_.cells[i];
      const double range = index_.grids[cell.grid].loadingRange;
      for (const double line :
           {std::floor(cell.bounds.min.*axis - range), std::ceil(cell.bounds.max.*axis + range) - 1}) {
        if (line < box.min.*axis || line >= box.max.*axis || std::abs(line - middle) >= offBy) continue;
        cut = line;
        offBy = std::abs(line - middle);
      }
    }
    return cut;
  }

  // Zero within the effort; after it, a share that starts at a hundredth and doubles with each further third.
  double tolerance() const {
    if (spent_ <= limits_.effort) return 0;
    return 0.01 * std::exp2(std::min(60.0, 3.0 * (spent_ - limits_.effort) / (limits_.effort + 1)));
  }

  void explore(const Region& region) {
    tally_.add(region.certain);
    if (tally_.bytes() > worst_.bytes) {
      const Vec3 centre = region.box.centre();
      worst_.position = {std::floor(centre.x), std::floor(centre.y), std::floor(centre.z)};
      worst_.bytes = bound({worst_.position, worst_.position}, region.possible).atMost;
    }
    const bool mayBreakBudget = worst_.bytes <= limits_.budget && region.atMost > limits_.budget;
    if (mayBreakBudget || region.atMost > worst_.bytes + static_cast<double>(worst_.bytes) * tolerance()) {
      exploreHalves(region);
    } else {
      worst_.atMost = std::max(worst_.atMost, region.atMost);
    }
    tally_.remove(region.certain);
  }

  void exploreHalves(const Region& region) {
    Box lower = narrow(region.box, region.possible), upper = lower;
    const Axis axis = *std::ranges::max_element(kAxes, {}, [&](Axis each) { return lower.size().*each; });
    if (lower.size().*axis > 0) {
      lower.max.*axis = chooseCut(lower, axis, region.possible);
      upper.min.*axis = lower.max.*axis + 1;
    }
    std::array halves = {bound(lower, region.possible), bound(upper, region.possible)};
    if (halves[1].atMost > halves[0].atMost) std::swap(halves[0], halves[1]);
    for (const Region& half : halves) explore(half);
  }

  const CellIndex& index_;
  ResidentTally tally_;
  SearchLimits limits_;
  std::uint64_t spent_ = 0;
  std::vector<Cells> broughtBy_;  // For each cell, what is resident once it is reached.
  WorstPosition worst_;
};

}  // namespace

WorstPosition findWorstPosition(const CellIndex& index, const CellCosts& costs, const LayerStates& layers,
                                SearchLimits limits) {
  return Search(index, costs, layers, limits).result();
}

}  // namespace worldcook

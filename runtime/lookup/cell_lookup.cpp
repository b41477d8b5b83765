#include "worldcook/cell_lookup.h"

#include <cmath>
#include <functional>
#include <map>

#include "runtime/lookup/square_table.h"
#include "runtime/lookup/touches.h"

namespace worldcook {
namespace {

constexpr int kLargestSize = 64;
// A loose grid lets content stick out of its square by a quarter on each side before it moves up a level.
constexpr double kLoosestFit = 1.5;

// How often the grid's cell size must double to about hold the bounds. For a square of the spatial hash, its level.
int sizeOf(const Grid& grid, const Box& bounds) {
  const double extent = std::max(bounds.size().x, bounds.size().y);
  int size = 0;
  for (double side = grid.cellSize; size < kLargestSize && extent > side * kLoosestFit; side *= 2) ++size;
  return size;
}

template <class Keep>
void filterFrom(std::vector<std::uint32_t>& cells, std::size_t first, Keep keep) {
  cells.erase(std::remove_if(cells.begin() + first, cells.end(), std::not_fn(keep)), cells.end());
}

}  // namespace

CellLookup::CellLookup(const CellIndex& index) : index_(&index), tables_(index.grids.size()) {
  std::map<std::pair<std::int32_t, int>, std::vector<std::uint32_t>> cellsByGridAndSize;
  for (std::uint32_t i = 0; i < index.cells.size(); ++i) {
    const Cell& cell = index.cells[i];
    if (cell.spatial) {
      cellsByGridAndSize[{cell.grid, sizeOf(index.grids[cell.grid], cell.bounds)}].push_back(i);
    } else {
      nonSpatial_.push_back(i);
    }
  }
  for (const auto& [key, cells] : cellsByGridAndSize) {
    const Grid& grid = index.grids[key.first];
    const double side = std::ldexp(grid.cellSize, key.second);
    const double shift = index.hash == HashKind::Spatial && !grid.aligned ? side / 2 : 0;
    tables_[key.first].emplace_back(index, cells, grid.origin - Vec3{shift, shift, 0}, side);
  }
}

CellLookup::CellLookup(CellLookup&&) noexcept = default;
CellLookup::~CellLookup() = default;

void CellLookup::appendTouched(std::uint32_t grid, const Shape& shape, std::vector<std::uint32_t>& cells) const {
  if (!isUsable(shape)) return;
  const std::size_t first = cells.size();
  CircleScan scan(shape.centre.x, shape.centre.y, shape.radius, cells);
  for (const SquareTable& table : tables_[grid]) table.addCandidates(scan);
  scan.flush();
  if (shape.angle < 360 || heightRule(*index_, index_->grids[grid], shape.force2D) != HeightRule::Ignored) {
    filterFrom(cells, first, [&](std::uint32_t cell) { return touches(*index_, index_->cells[cell], shape); });
  }
}

void CellLookup::appendWanted(std::uint32_t grid, const Shape& shape, StreamingState target, const LayerStates& layers,
                              std::vector<std::uint32_t>& cells) const {
  const std::size_t first = cells.size();
  appendTouched(grid, shape, cells);
  if (snaps(index_->grids[grid]) && target == StreamingState::Activated) {
    for (std::size_t i = first, end = cells.size(); i < end; ++i) {
      const Cell& cell = index_->cells[cells[i]];
      if (layers.wanted(cell) == StreamingState::Activated) appendCarried(cell, cells);
    }
  }
  filterFrom(cells, first,
             [&](std::uint32_t cell) { return layers.wanted(index_->cells[cell]) != StreamingState::Unloaded; });
}

// Squares are centred on multiples of their side, so an odd one lies under two of the next level and an even one under
// one. The chain goes on through empty squares.
void CellLookup::appendCarried(const Cell& cell, std::vector<std::uint32_t>& cells) const {
  const Grid& grid = index_->grids[cell.grid];
  if (!snaps(grid)) return;
  const double ownSide = std::ldexp(grid.cellSize, sizeOf(grid, cell.bounds));
  for (const SquareTable& table : tables_[cell.grid]) {
    const double side = table.side();
    if (side <= ownSide) continue;
    const double x = static_cast<double>(cell.x) * ownSide / side, y = static_cast<double>(cell.y) * ownSide / side;
    const auto middle = [](double at) { return (std::floor(at) + std::ceil(at)) / 2; };
    CircleScan scan(grid.origin.x + middle(x) * side, grid.origin.y + middle(y) * side, side / 4, cells);
    table.addCandidates(scan);
    scan.flush();
  }
}

std::vector<WantedCell> CellLookup::wantedAt(Vec3 point, const LayerStates& layers) const {
  std::vector<std::uint32_t> cells = nonSpatial_;
  for (std::uint32_t grid = 0; grid < tables_.size(); ++grid) {
    appendWanted(grid, {point, index_->grids[grid].loadingRange}, StreamingState::Activated, layers, cells);
  }
  std::ranges::sort(cells);
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  std::vector<WantedCell> wanted;
  for (const std::uint32_t cell : cells) {
    const StreamingState state = layers.wanted(index_->cells[cell]);
    if (state != StreamingState::Unloaded) wanted.push_back({cell, state});
  }
  return wanted;
}

}  // namespace worldcook

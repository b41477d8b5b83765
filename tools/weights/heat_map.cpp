#include "tools/weights/heat_map.h"

#include <cmath>

#include "worldcook/cell_lookup.h"

namespace worldcook {
namespace {

constexpr double kFewestColumns = 32, kMostColumns = 320;
// Where each sample reaches very many cells, there are fewer samples.
constexpr double kMostCellVisits = 1e7;

}  // namespace

HeatMap makeHeatMap(const CellIndex& index, const CellCosts& costs, const LayerStates& layers) {
  const CellLookup lookup(index);
  std::vector<std::uint32_t> resident, previous;
  const auto findResident = [&](Vec3 point) {
    resident.clear();
    for (std::uint32_t grid = 0; grid < index.grids.size(); ++grid) {
      const Shape shape{.centre = point, .radius = index.grids[grid].loadingRange, .force2D = true};
      lookup.appendWanted(grid, shape, StreamingState::Activated, layers, resident);
    }
  };

  Box area;
  for (const Cell& cell : index.cells) {
    if (cell.spatial) area.add(cell.bounds);
  }
  if (area.empty()) return {};
  double range = 1;
  for (const Grid& grid : index.grids) range = std::max(range, grid.loadingRange);
  const double margin = std::min(range, std::max({area.size().x / 3, area.size().y / 3, 2 * index.grids[0].cellSize}));
  const Vec3 size = area.size() + Vec3{2 * margin, 2 * margin, 0};
  findResident(area.centre());
  const double across = std::clamp(std::sqrt(kMostCellVisits / (resident.size() + 1)), kFewestColumns, kMostColumns);

  HeatMap heat{area.min.x - margin, area.min.y - margin, std::max(size.x, size.y) / across};
  if (!std::isfinite(heat.step)) return {};
  heat.columns = static_cast<std::size_t>(std::ceil(size.x / heat.step));
  heat.rows = static_cast<std::size_t>(std::ceil(size.y / heat.step));
  ResidentTally tally(costs);
  for (const std::uint32_t cell : lookup.nonSpatialCells()) {
    if (layers.wanted(index.cells[cell]) != StreamingState::Unloaded) tally.add({&cell, 1});
  }
  for (std::size_t row = 0; row < heat.rows; ++row) {
    for (std::size_t column = 0; column < heat.columns; ++column) {
      findResident({heat.left + (column + 0.5) * heat.step, heat.top + (row + 0.5) * heat.step, 0});
      // In this order, the cells that stay cost next to nothing.
      tally.add(resident);
      tally.remove(previous);
      previous.swap(resident);
      heat.bytes.push_back(static_cast<float>(tally.bytes()));
    }
  }
  return heat;
}

}  // namespace worldcook

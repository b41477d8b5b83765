#pragma once

#include <random>

#include "tests/tools/weights/random_graphs.h"
#include "tools/weights/cell_costs.h"
#include "worldcook/cell_lookup.h"

namespace worldcook::testing {

// So small that every whole centimetre can be tried.
struct TinyWorld {
  static constexpr Node kAssetCount = 24, kMap = 0;

  explicit TinyWorld(unsigned seed) : random(seed), assets(randomLoadGraph(seed, kAssetCount)) {
    index.hash = seed % 2 == 0 ? HashKind::Spatial : HashKind::Loose;
    index.layers = {{.name = "Off"}, {.name = "Hidden", .initialState = StreamingState::Loaded}};
    index.layerSets = {{}, {}, {}, {0}, {1}};
    const bool spatial = index.hash == HashKind::Spatial;
    for (int i = between(1, 2); i > 0; --i) {
      index.grids.push_back({.cellSize = 4,
                             .loadingRange = between(2, 16) / 2.0,
                             .is2D = spatial || between(0, 1) == 0,
                             .aligned = between(0, 1) == 0,
                             .snapToLowerLevels = spatial && between(0, 1) == 0,
                             .cullByHeight = spatial && between(0, 2) == 0,
                             .topLevel = 4});
    }
    for (int i = between(0, 24); i > 0; --i) addCell();
    costs = makeCellCosts(assets, kMap, cells);
  }

  int between(int low, int high) { return low + static_cast<int>(random() % (high - low + 1)); }

  void addCell() {
    Cell cell{.grid = between(0, static_cast<int>(index.grids.size()) - 1),
              .level = between(0, 5) / 4 + between(0, 7) / 7,
              .spatial = between(0, 9) != 0,
              .layerSet = static_cast<std::uint32_t>(between(0, 4))};
    const auto third = [&](int low, int high) { return between(3 * low, 3 * high) / 3.0; };
    cell.bounds = Box::around({third(-12, 12), third(-12, 12), third(-4, 4)}, {third(0, 3), third(0, 3), third(0, 1)});
    if (index.hash == HashKind::Spatial) {
      cell.x = between(-3, 2) >> cell.level;
      cell.y = between(-3, 2) >> cell.level;
      const double side = 4 << cell.level, shift = index.grids[cell.grid].aligned ? 0 : 0.5;
      cell.bounds.min = {(cell.x - shift) * side, (cell.y - shift) * side, cell.bounds.min.z};
      cell.bounds.max = {cell.bounds.min.x + side, cell.bounds.min.y + side, cell.bounds.max.z};
    }
    index.cells.push_back(cell);
    cells.weights.push_back({static_cast<std::uint64_t>(between(1, 100))});
    for (int i = between(0, 2); i > 0; --i) cells.needs.items.push_back(between(0, kAssetCount - 1));
    cells.needs.endList();
  }

  std::uint64_t residentAt(const CellLookup& lookup, const LayerStates& layers, Vec3 point) const {
    std::uint64_t bytes = 0;
    std::vector<Node> roots = {kMap};
    for (const WantedCell& wanted : lookup.wantedAt(point, layers)) {
      bytes += cells.weights[wanted.cell].bytes;
      roots.insert(roots.end(), cells.needs[wanted.cell].begin(), cells.needs[wanted.cell].end());
    }
    return bytes + weighByBruteForce(assets, roots).bytes;
  }

  bool isFlat() const {
    return std::ranges::all_of(index.grids, [](const Grid& grid) { return grid.is2D && !grid.cullByHeight; });
  }

  std::mt19937 random;
  LoadGraph assets, cells;
  CellIndex index;
  CellCosts costs;
};

}  // namespace worldcook::testing

#pragma once

#include <vector>

#include "tools/weights/cell_costs.h"
#include "worldcook/layer_states.h"

namespace worldcook {

/// The resident bytes of one default source at the middle of each square of a raster. Height is ignored.
struct HeatMap {
  double left = 0, top = 0, step = 1;  ///< The least X and Y, and a square's side.
  std::size_t columns = 0, rows = 0;
  std::vector<float> bytes;
};

/// Covers the spatial cells and a margin around them, and is empty if there are none.
HeatMap makeHeatMap(const CellIndex& index, const CellCosts& costs, const LayerStates& layers);

}  // namespace worldcook

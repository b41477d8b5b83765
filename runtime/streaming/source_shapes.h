#pragma once

#include "worldcook/cell_lookup.h"
#include "worldcook/streaming_source.h"

namespace worldcook {

/// What is added to every shape.
struct Widening {
  double radius = 0, angle = 0;
};

/// A source's shape on one grid, in world space.
struct GridShape {
  std::uint32_t grid = 0;
  Shape shape;
};

/// Appends the source's shapes for each grid that it affects. `ranges` holds the grids' loading ranges.
void appendShapes(const CellIndex& index, std::span<const double> ranges, const StreamingSource& source,
                  Widening widening, std::vector<GridShape>& shapes);

}  // namespace worldcook

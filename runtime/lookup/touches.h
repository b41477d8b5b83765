#pragma once

#include <array>

#include "worldcook/cell_lookup.h"

namespace worldcook {

enum class HeightRule : std::uint8_t { Ignored, RangesOverlap, PartOfDistance };

HeightRule heightRule(const CellIndex& index, const Grid& grid, bool force2D);

/// False for a shape that is empty or is nowhere.
bool isUsable(const Shape& shape);

/// Seen from above.
inline std::array<Vec3, 4> cornersOf(const Box& box) {
  return {{{box.min.x, box.min.y, 0}, {box.max.x, box.min.y, 0}, {box.min.x, box.max.y, 0}, {box.max.x, box.max.y, 0}}};
}

}  // namespace worldcook

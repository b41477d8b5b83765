#pragma once

#include <cstdint>

#include "formats/database/tables/placement_codes.h"

namespace worldcook {

/// A square, or a cube, of one level of a grid.
struct Square {
  std::int64_t x = 0, y = 0, z = 0;
  std::int32_t gridLevel = 0;
  bool operator==(const Square&) const = default;
};

/// The square that a cluster gets, and why.
struct Choice {
  Square square;
  PlacementRule rule = PlacementRule::NotSpatial;
  bool spatial = false;
  char crossedAxis = 0;  ///< For a promoted cluster, `X` or `Y`,
  double crossedAt = 0;  ///< and the boundary that it crosses at the level below its own.
};

/// The smallest whole L >= 0 with 2^L >= x, for x up to 2^62.
inline std::int32_t ceilLog2(double x) {
  std::int32_t exponent = 0;
  while (static_cast<double>(std::int64_t{1} << exponent) < x) ++exponent;
  return exponent;
}

inline double sideAt(double cellSize, std::int32_t gridLevel) {
  return cellSize * static_cast<double>(std::int64_t{1} << gridLevel);
}

}  // namespace worldcook

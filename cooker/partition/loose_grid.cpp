#include "cooker/partition/loose_grid.h"

#include <cmath>

#include "formats/core/measures.h"

namespace worldcook {
namespace {

Square squareAt(const Grid& grid, Vec3 point, std::int32_t gridLevel) {
  const double side = sideAt(grid.cellSize, gridLevel);
  // The engine's floor, which takes what is below zero by only a rounding error for zero.
  const auto coordinate = [&](double offset) -> std::int64_t { return std::llrint(2 * (offset / side) - 0.5) >> 1; };
  const Vec3 offset = point - grid.origin;
  return {coordinate(offset.x), coordinate(offset.y), coordinate(offset.z), gridLevel};
}

Box boundsOf(const Grid& grid, const Square& square) {
  const double side = sideAt(grid.cellSize, square.gridLevel);
  const Vec3 corner{static_cast<double>(square.x), static_cast<double>(square.y), static_cast<double>(square.z)};
  const Vec3 min = grid.origin + corner * side;
  return {min, min + Vec3{side, side, side}};
}

double largest(Vec3 v) {
  return std::max({v.x, v.y, v.z});
}

}  // namespace

Choice placeInLooseGrid(const Grid& grid, const EngineRules& rules, const Box& cluster) {
  Box box = cluster;
  if (grid.is2D) box.min.z = box.max.z = 0;
  const std::int32_t gridLevel = ceilLog2(largest(box.size()) / grid.cellSize);
  if (rules.stepsDown && gridLevel > 0) {
    const Square lower = squareAt(grid, box.centre(), gridLevel - 1);
    const Box bounds = boundsOf(grid, lower);
    const double overhang = std::max(largest(bounds.min - box.min), largest(box.max - bounds.max));
    if (overhang < std::floor(grid.cellSize / 4)) return {lower, PlacementRule::LooseStepDown, true};
  }
  return {squareAt(grid, box.centre(), gridLevel), PlacementRule::LooseBySize, true};
}

Box looseStreamingBounds(const GridSettings& grid, const EngineRules& rules, const Square& square, const Box& content) {
  const BoundsMethod method = rules.alwaysClipsBounds                          ? BoundsMethod::ClippedContent
                              : rules.hasBoundsMethod && square.gridLevel == 0 ? grid.boundsMethod
                                                                               : BoundsMethod::Content;
  if (method == BoundsMethod::Content) return content;
  Box cell = boundsOf(grid.grid, square);
  if (grid.grid.is2D) cell.min.z = content.min.z, cell.max.z = content.max.z;
  return method == BoundsMethod::Square ? cell : Box{nearestIn(cell, content.min), nearestIn(cell, content.max)};
}

}  // namespace worldcook

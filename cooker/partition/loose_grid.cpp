#include "cooker/partition/loose_grid.h"

#include <cmath>

namespace worldcook {
namespace {

Square squareAt(const Grid& grid, Vec3 point, std::int32_t level) {
  const double side = sideAt(grid.cellSize, level);
  const auto coordinate = [&](double offset) { return static_cast<std::int64_t>(std::floor(offset / side)); };
  const Vec3 offset = point - grid.origin;
  return {coordinate(offset.x), coordinate(offset.y), coordinate(offset.z), level};
}

Box boundsOf(const Grid& grid, const Square& square) {
  const double side = sideAt(grid.cellSize, square.level);
  const Vec3 corner{static_cast<double>(square.x), static_cast<double>(square.y), static_cast<double>(square.z)};
  const Vec3 min = grid.origin + corner * side;
  return {min, min + Vec3{side, side, side}};
}

double largest(Vec3 v) {
  return std::max({v.x, v.y, v.z});
}

Vec3 clampInto(const Box& box, Vec3 point) {
  return {std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y),
          std::clamp(point.z, box.min.z, box.max.z)};
}

}  // namespace

Choice placeInLooseGrid(const Grid& grid, const EngineRules& rules, const Box& cluster) {
  Box box = cluster;
  if (grid.is2D) box.min.z = box.max.z = 0;
  const std::int32_t level = ceilLog2(largest(box.size()) / grid.cellSize);
  if (rules.stepsDown && level > 0) {
    const Square lower = squareAt(grid, box.centre(), level - 1);
    const Box bounds = boundsOf(grid, lower);
    const double overhang = std::max(largest(bounds.min - box.min), largest(box.max - bounds.max));
    if (overhang < std::floor(grid.cellSize / 4)) return {lower, PlacementRule::LooseStepDown, true};
  }
  return {squareAt(grid, box.centre(), level), PlacementRule::LooseBySize, true};
}

Box looseStreamingBounds(const GridSettings& grid, const EngineRules& rules, const Square& square, const Box& content) {
  const BoundsMethod method = rules.alwaysClipsBounds                      ? BoundsMethod::ClippedContent
                              : rules.hasBoundsMethod && square.level == 0 ? grid.boundsMethod
                                                                           : BoundsMethod::Content;
  if (method == BoundsMethod::Content) return content;
  Box cell = boundsOf(grid.grid, square);
  if (grid.grid.is2D) cell.min.z = content.min.z, cell.max.z = content.max.z;
  return method == BoundsMethod::Square ? cell : Box{clampInto(cell, content.min), clampInto(cell, content.max)};
}

}  // namespace worldcook

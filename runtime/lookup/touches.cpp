#include "runtime/lookup/touches.h"

#include "formats/core/measures.h"

namespace worldcook {
namespace {

// Judged by the directions to the four corners alone, which errs on the side of loading.
bool sectorTouchesSquare(const Box& box, const Shape& shape) {
  const Vec3 axis = normalised(flattened(shape.axis));
  const double edge = std::sin(shape.angle / 2 * kRadiansPerDegree);
  int behind = 0, left = 0, right = 0, betweenEdges = 0;
  for (const Vec3 corner : cornersOf(box)) {
    const Vec3 direction = normalised(flattened(corner - shape.centre));
    const double sine = axis.x * direction.y - axis.y * direction.x;
    behind += dot(axis, direction) < 0;
    left += sine < -edge;
    right += sine > edge;
    betweenEdges += std::abs(sine) < edge;
  }
  if (shape.angle > 180) return behind < 4 || betweenEdges < 4;
  return behind < 4 && left < 4 && right < 4;
}

// Judged by the sphere around the box, which errs on the same side.
bool coneTouchesBox(const Box& box, const Shape& shape) {
  const Vec3 toCentre = box.centre() - shape.centre;
  const double radius = length(box.size()) / 2, distance = length(toCentre);
  if (!(distance > radius)) return true;
  return angleBetween(shape.axis, toCentre) - std::asin(radius / distance) / kRadiansPerDegree <= shape.angle / 2;
}

}  // namespace

bool isUsable(const Shape& shape) {
  return shape.radius > 0 && shape.angle > 0 && isFinite(shape.centre) && isFinite(shape.axis);
}

HeightRule heightRule(const CellIndex& index, const Grid& grid, bool force2D) {
  if (force2D) return HeightRule::Ignored;
  if (index.hash == HashKind::Spatial) return grid.cullByHeight ? HeightRule::RangesOverlap : HeightRule::Ignored;
  return grid.is2D ? HeightRule::Ignored : HeightRule::PartOfDistance;
}

bool touches(const CellIndex& index, const Cell& cell, const Shape& shape) {
  if (!isUsable(shape)) return false;
  const HeightRule height = heightRule(index, index.grids[cell.grid], shape.force2D);
  Vec3 offset = offsetTo(cell.bounds, shape.centre);
  if (height == HeightRule::RangesOverlap && std::abs(offset.z) > shape.radius) return false;
  if (height != HeightRule::PartOfDistance) offset.z = 0;
  if (!(dot(offset, offset) < shape.radius * shape.radius)) return false;
  if (shape.angle >= 360) return true;
  return height == HeightRule::PartOfDistance ? coneTouchesBox(cell.bounds, shape)
                                              : sectorTouchesSquare(cell.bounds, shape);
}

}  // namespace worldcook

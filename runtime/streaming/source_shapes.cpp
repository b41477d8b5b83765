#include "runtime/streaming/source_shapes.h"

#include "formats/core/names.h"
#include "runtime/lookup/touches.h"

namespace worldcook {
namespace {

bool affects(const StreamingSource& source, const Grid& grid) {
  const auto isThisGrid = [&](const std::string& name) { return sameName(name, grid.name); };
  return source.grids.empty() || std::ranges::any_of(source.grids, isThisGrid) != source.excludeGrids;
}

Shape place(const StreamingSource& source, const SourceShape& entry, bool flat, double range, Widening widening) {
  const auto turn = [flat](const Rotator& rotator) {
    return rotator == Rotator{} ? Quat{} : toQuat(flat ? Rotator{0, rotator.yaw, 0} : rotator);
  };
  const Quat facing = turn(source.rotation);
  const Vec3 offset{entry.location.x, entry.location.y, flat ? 0 : entry.location.z};
  return {source.location + rotate(facing, offset), entry.radius.value_or(range * entry.rangeScale) + widening.radius,
          rotate(facing * turn(entry.rotation), {1, 0, 0}), std::min(entry.angle + widening.angle, 360.0),
          source.force2D};
}

}  // namespace

void appendShapes(const CellIndex& index, std::span<const double> ranges, const StreamingSource& source,
                  Widening widening, std::vector<GridShape>& shapes) {
  const SourceShape sphere;
  const auto entries = source.shapes.empty() ? std::span(&sphere, 1) : std::span(source.shapes);
  for (std::uint32_t grid = 0; grid < index.grids.size(); ++grid) {
    if (!affects(source, index.grids[grid])) continue;
    const bool flat = heightRule(index, index.grids[grid], source.force2D) != HeightRule::PartOfDistance;
    for (const SourceShape& entry : entries) {
      const Shape shape = place(source, entry, flat, ranges[grid], widening);
      if (isUsable(shape)) shapes.push_back({grid, shape});
    }
  }
}

}  // namespace worldcook

#include "cooker/partition/spatial_hash.h"

#include <cmath>

namespace worldcook {
namespace {

// One level below the top. It is centred on the origin, so an odd count puts a square on the origin.
struct GridLevel {
  double side;
  std::int64_t count;

  GridLevel(const Grid& grid, std::int32_t gridLevel)
      : side(sideAt(grid.cellSize, gridLevel)),
        count((std::int64_t{1} << (grid.topLevel - gridLevel)) + (grid.aligned ? 0 : 1)) {}

  double halfCount() const { return static_cast<double>(count) / 2; }
  std::int64_t indexOf(double offset) const {
    return static_cast<std::int64_t>(std::floor(offset / side + halfCount()));
  }
  std::int64_t clampedIndexOf(double offset) const { return std::clamp<std::int64_t>(indexOf(offset), 0, count - 1); }
  std::int64_t coordinateOf(std::int64_t index) const { return index - count / 2; }
  double startOf(std::int64_t index) const { return (static_cast<double>(index) - halfCount()) * side; }
};

Choice atTop(const Grid& grid, Choice choice) {
  choice.square = {.gridLevel = grid.topLevel};
  if (choice.rule != PlacementRule::Promoted) choice.rule = PlacementRule::TopLevel;
  return choice;
}

Choice byCentre(const Grid& grid, const Box& cluster, std::int32_t gridLevel, PlacementRule rule) {
  if (gridLevel >= grid.topLevel) return atTop(grid, {});
  const GridLevel squares(grid, gridLevel);
  const Vec3 centre = cluster.centre() - grid.origin;
  const std::int64_t x = squares.indexOf(centre.x), y = squares.indexOf(centre.y);
  if (std::min(x, y) < 0 || std::max(x, y) >= squares.count) return atTop(grid, {});
  return {{squares.coordinateOf(x), squares.coordinateOf(y), 0, gridLevel}, rule, true};
}

Choice byBounds(const Grid& grid, const Box& cluster, std::int32_t firstLevel) {
  const Vec3 min = cluster.min - grid.origin, max = cluster.max - grid.origin;
  Choice choice{.rule = PlacementRule::Fits};
  for (std::int32_t gridLevel = firstLevel; gridLevel < grid.topLevel; ++gridLevel) {
    const GridLevel squares(grid, gridLevel);
    const std::int64_t x = squares.clampedIndexOf(max.x), y = squares.clampedIndexOf(max.y);
    const bool crossesX = x != squares.clampedIndexOf(min.x);
    if (!crossesX && y == squares.clampedIndexOf(min.y)) {
      choice.square = {squares.coordinateOf(x), squares.coordinateOf(y), 0, gridLevel};
      choice.spatial = true;
      return choice;
    }
    choice.rule = PlacementRule::Promoted;
    choice.crossedAxis = crossesX ? 'X' : 'Y';
    choice.crossedAt = crossesX ? grid.origin.x + squares.startOf(x) : grid.origin.y + squares.startOf(y);
  }
  return atTop(grid, choice);
}

}  // namespace

std::int32_t topLevelOf(const Grid& grid, const Box& worldBounds) {
  if (worldBounds.empty()) return 0;
  const Vec3 min = worldBounds.min - grid.origin, max = worldBounds.max - grid.origin;
  const double extent = std::max({std::abs(min.x), std::abs(min.y), std::abs(max.x), std::abs(max.y)});
  return ceilLog2(2 * std::ceil(extent / grid.cellSize));
}

Choice placeInSpatialHash(const Grid& grid, const SpatialHashSwitches& switches, const Box& cluster,
                          bool partitionActors) {
  const Vec3 size = cluster.size();
  const double longest = std::max(size.x, size.y);
  // The editor works these two out in single precision.
  const auto cellSize = static_cast<float>(grid.cellSize);
  if (*switches.smallActorsByCentre && size.x * size.y <= cellSize * cellSize) {
    return byCentre(grid, cluster, 0, PlacementRule::SmallByCentre);
  }
  if (*switches.partitionActorsByCentre && partitionActors) {
    return byCentre(grid, cluster, ceilLog2(static_cast<float>(longest) / cellSize), PlacementRule::PartitionActor);
  }
  return byBounds(grid, cluster, ceilLog2(longest / grid.cellSize));
}

Box spatialSquareBounds(const Grid& grid, const Square& square) {
  const GridLevel squares(grid, square.gridLevel);
  const Vec3 min{squares.startOf(square.x + squares.count / 2), squares.startOf(square.y + squares.count / 2), 0};
  return {grid.origin + min, grid.origin + min + Vec3{squares.side, squares.side, 0}};
}

}  // namespace worldcook

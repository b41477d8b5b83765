#include "runtime/streaming/urgency.h"

#include <tuple>

#include "formats/core/measures.h"
#include "runtime/lookup/touches.h"

namespace worldcook {
namespace {

constexpr double kAngleExponent = 0.4;

// Whether the ray from the shape's centre along `axis` meets the square within the shape's radius.
bool pointsAt(const Box& square, const Shape& shape, Vec3 axis) {
  double enters = 0, leaves = shape.radius;
  for (const auto along : {&Vec3::x, &Vec3::y}) {
    const double low = square.min.*along - shape.centre.*along, high = square.max.*along - shape.centre.*along;
    if (axis.*along == 0) {
      if (low > 0 || high < 0) return false;
      continue;
    }
    enters = std::max(enters, std::min(low / axis.*along, high / axis.*along));
    leaves = std::min(leaves, std::max(low / axis.*along, high / axis.*along));
  }
  return enters <= leaves;
}

double squareScore(const Box& square, const Shape& shape, Vec3 axis, Vec3 toCentre) {
  double angle = 0;
  if (!pointsAt(square, shape, axis)) {
    angle = std::min(90.0, angleBetween(axis, toCentre));
    for (const Vec3 corner : cornersOf(square)) {
      angle = std::min(angle, angleBetween(axis, flattened(corner - shape.centre)));
    }
  }
  const double weighted = length(toCentre) * std::pow(std::max(angle / 180, kRadiansPerDegree), kAngleExponent);
  return weighted * weighted;
}

double contentScore(const Shape& shape, Vec3 axis, Vec3 toContent) {
  const double share = std::min(1.0, dot(toContent, toContent) / (shape.radius * shape.radius));
  return share * (1 - dot(axis, normalised(toContent))) / 2;
}

// Larger loads first.
double sizeRank(const CellIndex& index, const Cell& cell) {
  if (cell.grid >= 0 && index.hash == HashKind::Spatial) return std::ldexp(index.grids[cell.grid].cellSize, cell.level);
  return cell.spatial ? cell.level : Box::kFar;
}

}  // namespace

void Urgency::add(const CellIndex& index, const Cell& cell, const Shape& shape, const StreamingSource& source,
                  Vec3 velocity) {
  priority_ = std::min(priority_, source.priority);
  const Vec3 axis = source.sortByVelocity ? shape.axis + velocity : shape.axis;
  Vec3 offset;
  if (index.hash == HashKind::Spatial) {
    offset = flattened(cell.bounds.centre() - shape.centre);
    const double score = squareScore(cell.bounds, shape, normalised(flattened(axis)), offset);
    const double weight = 1 - source.priority / 255.0;
    weightedScores_ += score * weight;
    weights_ += weight;
    if (score < bestScore_ && weight >= bestWeight_) std::tie(bestScore_, bestWeight_) = std::pair(score, weight);
  } else {
    offset = offsetTo(cell.contentBounds.empty() ? cell.bounds : cell.contentBounds, shape.centre);
    bestScore_ = std::min(bestScore_, contentScore(shape, normalised(axis), offset));
  }
  const double distance = length(offset);
  distance_ = std::min(distance_, distance);
  nearness_ = std::min(nearness_, distance / shape.radius);
  if (source.blockOnSlowLoading) blockingNearness_ = std::min(blockingNearness_, distance / shape.radius);
}

// std::min keeps its first argument against a NaN, so none reaches the sort, here or above.
double Urgency::score() const {
  return weights_ > 0 ? std::min(bestScore_, weightedScores_ / weights_) : bestScore_;
}

bool loadsBefore(const CellIndex& index, CellId a, const Urgency& ofA, CellId b, const Urgency& ofB) {
  const auto key = [&](CellId id, const Urgency& urgency) {
    const Cell& cell = index.cells[id];
    // `Persistent` stands for the level that an engine loads before it streams anything.
    const bool onGrid = cell.grid >= 0;
    return std::tuple(onGrid, urgency.priority_, -sizeRank(index, cell), onGrid ? index.grids[cell.grid].priority : 0,
                      urgency.score(), urgency.distance_, std::string_view(cell.name), id);
  };
  return key(a, ofA) < key(b, ofB);
}

StreamingRating rate(double nearness, RatingThresholds thresholds) {
  if (nearness == 0) return StreamingRating::Immediate;
  if (nearness < thresholds.critical) return StreamingRating::Critical;
  return nearness < thresholds.slow ? StreamingRating::Slow : StreamingRating::Good;
}

}  // namespace worldcook

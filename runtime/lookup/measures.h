// Lengths and angles that the lookup, the sort order and the ratings share.
#pragma once

#include <cmath>
#include <numbers>

#include "worldcook/geometry.h"

namespace worldcook {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

inline double dot(Vec3 a, Vec3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline double length(Vec3 v) {
  return std::sqrt(dot(v, v));
}

inline bool isFinite(Vec3 v) {
  return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

inline Vec3 flattened(Vec3 v) {
  return {v.x, v.y, 0};
}

/// Zero stays zero.
inline Vec3 normalised(Vec3 v) {
  const double size = length(v);
  return size > 0 ? v * (1 / size) : v;
}

/// In degrees, from 0 to 180. It is 90 if either is zero.
inline double angleBetween(Vec3 a, Vec3 b) {
  return std::acos(std::clamp(dot(normalised(a), normalised(b)), -1.0, 1.0)) / kRadiansPerDegree;
}

/// From `position` to the nearest point of a range, along one axis.
inline double offsetTo(double low, double high, double position) {
  return std::min(std::max(position, low), high) - position;
}

inline Vec3 offsetTo(const Box& box, Vec3 point) {
  return {offsetTo(box.min.x, box.max.x, point.x), offsetTo(box.min.y, box.max.y, point.y),
          offsetTo(box.min.z, box.max.z, point.z)};
}

}  // namespace worldcook

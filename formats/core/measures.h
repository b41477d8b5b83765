// Lengths, angles and ranges.
#pragma once

#include <cmath>
#include <numbers>

#include "formats/core/limits.h"
#include "worldcook/geometry.h"

namespace worldcook {

constexpr double kRadiansPerDegree = std::numbers::pi / 180;

struct SineAndCosine {
  double sine = 0, cosine = 1;
};

/// The same bits on every processor, which the C library's are not. Exact at multiples of 90 degrees.
SineAndCosine sineAndCosine(double degrees);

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

inline Vec3 absolute(Vec3 v) {
  return {std::abs(v.x), std::abs(v.y), std::abs(v.z)};
}

/// The longer of a box's sides in X and Y.
inline double widthOf(const Box& box) {
  return std::max(box.size().x, box.size().y);
}

/// The nearest position within a range, along one axis.
inline double nearestIn(double low, double high, double position) {
  return std::min(std::max(position, low), high);
}

inline Vec3 nearestIn(const Box& box, Vec3 point) {
  return {nearestIn(box.min.x, box.max.x, point.x), nearestIn(box.min.y, box.max.y, point.y),
          nearestIn(box.min.z, box.max.z, point.z)};
}

inline Vec3 offsetTo(const Box& box, Vec3 point) {
  return nearestIn(box, point) - point;
}

inline double distanceTo(const Box& box, Vec3 point) {
  return length(offsetTo(box, point));
}

/// Finite, and within kMaxCoordinate.
inline bool withinLimits(Vec3 v) {
  return std::abs(v.x) <= kMaxCoordinate && std::abs(v.y) <= kMaxCoordinate && std::abs(v.z) <= kMaxCoordinate;
}

inline bool withinLimits(const Transform& transform) {
  const Quat& q = transform.rotation;
  return withinLimits(transform.location) && withinLimits(transform.scale) &&
         q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w <= 2;
}

inline bool withinLimits(const Box& box) {
  return box.empty() ? box == Box{} : withinLimits(box.min) && withinLimits(box.max);
}

}  // namespace worldcook

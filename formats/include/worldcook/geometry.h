// Lengths are centimetres, Z is up, and angles are degrees.
#pragma once

#include <algorithm>
#include <limits>

namespace worldcook {

struct Vec3 {
  double x = 0, y = 0, z = 0;
  bool operator==(const Vec3&) const = default;
};

inline Vec3 operator+(Vec3 a, Vec3 b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline Vec3 operator-(Vec3 a, Vec3 b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
inline Vec3 operator*(Vec3 a, Vec3 b) {
  return {a.x * b.x, a.y * b.y, a.z * b.z};
}
inline Vec3 operator*(Vec3 a, double factor) {
  return {a.x * factor, a.y * factor, a.z * factor};
}

struct Quat {
  double x = 0, y = 0, z = 0, w = 1;
  bool operator==(const Quat&) const = default;
};

/// Yaw turns X toward Y.
struct Rotator {
  double pitch = 0, yaw = 0, roll = 0;
  bool operator==(const Rotator&) const = default;
};

/// Scales, then rotates, then translates.
struct Transform {
  Quat rotation;
  Vec3 location;
  Vec3 scale{1, 1, 1};
  bool operator==(const Transform&) const = default;
};

/// An axis-aligned box. The default one is empty: it holds no point, and adding it to another changes nothing.
struct Box {
  static constexpr double kFar = std::numeric_limits<double>::infinity();
  Vec3 min{kFar, kFar, kFar};
  Vec3 max{-kFar, -kFar, -kFar};

  static Box around(Vec3 centre, Vec3 halfSize) { return {centre - halfSize, centre + halfSize}; }
  bool empty() const { return !(min.x <= max.x && min.y <= max.y && min.z <= max.z); }
  Vec3 centre() const { return (min + max) * 0.5; }
  Vec3 size() const { return max - min; }
  void add(const Box& other) {
    min = {std::min(min.x, other.min.x), std::min(min.y, other.min.y), std::min(min.z, other.min.z)};
    max = {std::max(max.x, other.max.x), std::max(max.y, other.max.y), std::max(max.z, other.max.z)};
  }
  bool operator==(const Box&) const = default;
};

Quat toQuat(const Rotator& rotator);
Quat operator*(const Quat& outer, const Quat& inner);
Vec3 rotate(const Quat& rotation, Vec3 vector);

/// The transform of `child`, which is given relative to `parent`. A mirror reverses the turns inside it. As in Unreal,
/// the shear that an uneven scale would give a turned child is dropped.
Transform compose(const Transform& parent, const Transform& child);
Vec3 transformPoint(const Transform& transform, Vec3 point);
/// The aligned box around the moved corners. An empty box stays empty.
Box transformBox(const Transform& transform, const Box& box);

}  // namespace worldcook

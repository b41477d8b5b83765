#include "worldcook/geometry.h"
#include "formats/core/measures.h"

#include <cmath>

namespace worldcook {
namespace {

Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - b.y * a.z, a.z * b.x - b.z * a.x, a.x * b.y - b.x * a.y};
}

}  // namespace

Quat toQuat(const Rotator& rotator) {
  // Pitch and roll turn against their axes.
  const Vec3 half = Vec3{-rotator.roll, -rotator.pitch, rotator.yaw} * kRadiansPerDegree * 0.5;
  const Vec3 c{std::cos(half.x), std::cos(half.y), std::cos(half.z)},
      s{std::sin(half.x), std::sin(half.y), std::sin(half.z)};
  // Adding zero turns -0 into 0.
  return {s.x * c.y * c.z - c.x * s.y * s.z + 0.0, c.x * s.y * c.z + s.x * c.y * s.z + 0.0,
          c.x * c.y * s.z - s.x * s.y * c.z + 0.0, c.x * c.y * c.z + s.x * s.y * s.z};
}

Quat operator*(const Quat& outer, const Quat& inner) {
  const Quat &p = outer, &q = inner;
  return {p.w * q.x + p.x * q.w + p.y * q.z - p.z * q.y, p.w * q.y + p.y * q.w + p.z * q.x - p.x * q.z,
          p.w * q.z + p.z * q.w + p.x * q.y - p.y * q.x, p.w * q.w - p.x * q.x - p.y * q.y - p.z * q.z};
}

Vec3 rotate(const Quat& rotation, Vec3 vector) {
  const Vec3 axis{rotation.x, rotation.y, rotation.z}, across = cross(axis, vector);
  return vector + (across * rotation.w + cross(axis, across)) * 2;
}

Transform compose(const Transform& parent, const Transform& child) {
  return {parent.rotation * child.rotation, transformPoint(parent, child.location), parent.scale * child.scale};
}

Vec3 transformPoint(const Transform& transform, Vec3 point) {
  return rotate(transform.rotation, point * transform.scale) + transform.location;
}

Box transformBox(const Transform& transform, const Box& box) {
  // Going through the centre would round a box that does not move, and could carry it over a cell boundary.
  if (box.empty() || transform == Transform{}) return box;
  const Vec3 half = box.size() * 0.5 * transform.scale;
  Vec3 reach;
  for (const Vec3 axis : {Vec3{half.x, 0, 0}, Vec3{0, half.y, 0}, Vec3{0, 0, half.z}}) {
    reach = reach + absolute(rotate(transform.rotation, axis));
  }
  return Box::around(transformPoint(transform, box.centre()), reach);
}

}  // namespace worldcook

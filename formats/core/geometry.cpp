#include "worldcook/geometry.h"

#include <cmath>
#include <glm/ext/quaternion_double.hpp>
#include <glm/trigonometric.hpp>

namespace worldcook {
namespace {

glm::dquat toGlm(const Quat& q) {
  return {q.w, q.x, q.y, q.z};
}

}  // namespace

Quat toQuat(const Rotator& rotator) {
  // Unreal's pitch and roll turn the other way than GLM's.
  const glm::dquat q(glm::radians(glm::dvec3(-rotator.roll, -rotator.pitch, rotator.yaw)));
  return {q.x + 0.0, q.y + 0.0, q.z + 0.0, q.w};
}

Quat operator*(const Quat& outer, const Quat& inner) {
  const glm::dquat q = toGlm(outer) * toGlm(inner);
  return {q.x, q.y, q.z, q.w};
}

Vec3 rotate(const Quat& rotation, Vec3 vector) {
  const glm::dvec3 v = toGlm(rotation) * glm::dvec3(vector.x, vector.y, vector.z);
  return {v.x, v.y, v.z};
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
    const Vec3 turned = rotate(transform.rotation, axis);
    reach = reach + Vec3{std::abs(turned.x), std::abs(turned.y), std::abs(turned.z)};
  }
  return Box::around(transformPoint(transform, box.centre()), reach);
}

}  // namespace worldcook

#include "worldcook/geometry.h"

#include <array>
#include <cmath>

#include "formats/core/measures.h"

namespace worldcook {
namespace {

constexpr double kRootOfHalf = std::numbers::sqrt2 / 2;

// Taylor's series for the cosine, or for the sine over its angle, up to the last term that counts within 45 degrees.
template <int kFirstPower>
double alternatingSeries(double squared) {
  static constexpr auto kFactors = [] {
    std::array<double, 9> factors{1};
    for (int i = 1; i < 9; ++i) factors[i] = -factors[i - 1] / ((kFirstPower + 2 * i) * (kFirstPower + 2 * i - 1));
    return factors;
  }();
  double sum = kFactors.back();
  for (int i = 7; i >= 0; --i) sum = sum * squared + kFactors[i];
  return sum;
}

// What is left after the nearest whole number of right angles. It is exact, and several times as fast as std::remquo.
double pastRightAngles(double degrees, int& quarterTurns) {
  if (!(std::abs(degrees) < 1e6)) return std::remquo(degrees, 90.0, &quarterTurns);
  quarterTurns = static_cast<int>(degrees * (1.0 / 90) + std::copysign(0.5, degrees));
  return degrees - 90.0 * quarterTurns;
}

Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - b.y * a.z, a.z * b.x - b.z * a.x, a.x * b.y - b.x * a.y};
}

double signOf(double value) {
  return (value > 0) - (value < 0);
}

// The 24 rotations that take axes to axes have 1, 2 or 4 parts of one size, and zero for the others. Gives that count,
// or 0 for any other rotation.
int rightAngleParts(const Quat& q) {
  const double size = std::max({std::abs(q.x), std::abs(q.y), std::abs(q.z), std::abs(q.w)});
  if (size != 1 && size != kRootOfHalf && size != 0.5) return 0;
  int count = 0;
  for (const double part : {q.x, q.y, q.z, q.w}) {
    if (part != 0 && std::abs(part) != size) return 0;
    count += part != 0;
  }
  return count == (size == 1 ? 1 : size == 0.5 ? 4 : 2) ? count : 0;
}

// For a rotation that is one of those 24 but for rounding.
Quat snapToRightAngles(const Quat& q) {
  const auto snap = [](double part) {
    const double size = std::abs(part);
    return size < 0.25 ? 0 : signOf(part) * (size < 0.6 ? 0.5 : size < 0.85 ? kRootOfHalf : 1);
  };
  return {snap(q.x), snap(q.y), snap(q.z), snap(q.w)};
}

// With signs for the parts, every entry of the matrix is exactly 0, 1 or -1.
Vec3 rotateByRightAngles(const Quat& rotation, int parts, Vec3 vector) {
  const Vec3 u{signOf(rotation.x), signOf(rotation.y), signOf(rotation.z)};
  const double w = signOf(rotation.w);
  const auto image = [&](Vec3 axis) { return axis + (cross(u, axis) * w + cross(u, cross(u, axis))) * (2.0 / parts); };
  return image({1, 0, 0}) * vector.x + image({0, 1, 0}) * vector.y + image({0, 0, 1}) * vector.z;
}

// The rotation that takes X, Y and Z nearest to these unit vectors.
Quat rotationWithAxes(const std::array<Vec3, 3>& axes) {
  const auto& [x, y, z] = axes;
  // Each of these is the quaternion times one of its parts. The largest part gives the most precise one.
  const Quat q = x.x + y.y + z.z > 0        ? Quat{y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}
                 : x.x >= y.y && x.x >= z.z ? Quat{1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y}
                 : y.y >= z.z               ? Quat{x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z}
                                            : Quat{x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x};
  const double size = std::sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
  return {q.x / size, q.y / size, q.z / size, q.w / size};
}

// A mirror reverses the turns inside it.
Quat mirroredRotation(const Transform& parent, const Transform& child) {
  const Vec3 sign{std::copysign(1.0, parent.scale.x), std::copysign(1.0, parent.scale.y),
                  std::copysign(1.0, parent.scale.z)};
  const Vec3 size = absolute(parent.scale);
  const Quat& q = child.rotation;
  if ((size.x == size.y && size.y == size.z) || size.x * size.y * size.z == 0 || rightAngleParts(q) == 1) {
    return parent.rotation * Quat{q.x * sign.y * sign.z, q.y * sign.x * sign.z, q.z * sign.x * sign.y, q.w};
  }
  // An uneven scale shears the child, which no transform can hold. The editor then goes by where its axes point.
  const auto image = [&](Vec3 axis) { return normalised(rotate(parent.rotation, rotate(q, axis) * parent.scale)); };
  const Quat rotation = rotationWithAxes({image({sign.x, 0, 0}), image({0, sign.y, 0}), image({0, 0, sign.z})});
  return rightAngleParts(parent.rotation) != 0 && rightAngleParts(q) != 0 ? snapToRightAngles(rotation) : rotation;
}

}  // namespace

SineAndCosine sineAndCosine(double degrees) {
  int quarterTurns = 0;
  const double rest = pastRightAngles(degrees, quarterTurns), x = rest * kRadiansPerDegree;
  SineAndCosine result{x * alternatingSeries<1>(x * x), alternatingSeries<0>(x * x)};
  if (std::abs(rest) == 45) result = {std::copysign(kRootOfHalf, rest), kRootOfHalf};
  for (int turn = 0; turn < (quarterTurns & 3); ++turn) result = {result.cosine, -result.sine};
  return result;
}

Quat toQuat(const Rotator& rotator) {
  // Pitch and roll turn against their axes.
  const auto half = [](double degrees) { return degrees == 0 ? SineAndCosine() : sineAndCosine(degrees / 2); };
  const auto [sr, cr] = half(-rotator.roll);
  const auto [sp, cp] = half(-rotator.pitch);
  const auto [sy, cy] = half(rotator.yaw);
  // Adding zero turns -0 into 0.
  const Quat q{sr * cp * cy - cr * sp * sy + 0.0, cr * sp * cy + sr * cp * sy + 0.0, cr * cp * sy - sr * sp * cy + 0.0,
               cr * cp * cy + sr * sp * sy + 0.0};
  const auto isRight = [](double degrees) {
    int quarterTurns = 0;
    return pastRightAngles(degrees, quarterTurns) == 0;
  };
  return isRight(rotator.yaw) && isRight(rotator.pitch) && isRight(rotator.roll) ? snapToRightAngles(q) : q;
}

Quat operator*(const Quat& outer, const Quat& inner) {
  const Quat &p = outer, &q = inner;
  const Quat product{p.w * q.x + p.x * q.w + p.y * q.z - p.z * q.y, p.w * q.y + p.y * q.w + p.z * q.x - p.x * q.z,
                     p.w * q.z + p.z * q.w + p.x * q.y - p.y * q.x, p.w * q.w - p.x * q.x - p.y * q.y - p.z * q.z};
  return rightAngleParts(p) > 1 && rightAngleParts(q) > 1 ? snapToRightAngles(product) : product;
}

Vec3 rotate(const Quat& rotation, Vec3 vector) {
  if (const int parts = rightAngleParts(rotation); parts > 1) return rotateByRightAngles(rotation, parts, vector);
  const Vec3 axis{rotation.x, rotation.y, rotation.z}, across = cross(axis, vector);
  return vector + (across * rotation.w + cross(axis, across)) * 2;
}

Transform compose(const Transform& parent, const Transform& child) {
  const auto mirrors = [](Vec3 scale) { return std::min({scale.x, scale.y, scale.z}) < 0; };
  return {mirrors(parent.scale) || mirrors(child.scale) ? mirroredRotation(parent, child)
                                                        : parent.rotation * child.rotation,
          transformPoint(parent, child.location), parent.scale * child.scale};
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

// Transforms against plain matrices.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <numbers>

#include "tests/support/dice.h"
#include "worldcook/geometry.h"

namespace worldcook::testing {
namespace {

// Roll about X, then pitch about Y, then yaw about Z, as the rows of the engine's rotation matrix have them.
Vec3 byMatrix(const Rotator& turn, const Transform& rest, Vec3 point) {
  constexpr double kRadians = std::numbers::pi / 180;
  const double sp = std::sin(turn.pitch * kRadians), cp = std::cos(turn.pitch * kRadians);
  const double sy = std::sin(turn.yaw * kRadians), cy = std::cos(turn.yaw * kRadians);
  const double sr = std::sin(turn.roll * kRadians), cr = std::cos(turn.roll * kRadians);
  const Vec3 x{cp * cy, cp * sy, sp}, y{sr * sp * cy - cr * sy, sr * sp * sy + cr * cy, -sr * cp},
      z{-cr * sp * cy - sr * sy, cy * sr - cr * sp * sy, cr * cp};
  point = point * rest.scale;
  return x * point.x + y * point.y + z * point.z + rest.location;
}

TEST(Transforms, ComposeAsMatricesDoWithAnyMirrors) {
  Dice dice(7);
  for (int round = 0; round < 2000; ++round) {
    const Vec3 point = dice.within(1000);
    Vec3 expected = point;
    Transform whole;
    for (int depth = 0; depth < 4; ++depth) {
      const Rotator turn{dice.between(-720, 720), dice.between(-720, 720), dice.between(-720, 720)};
      const Vec3 mirror{dice.of({-1.0, 1.0}), dice.of({-1.0, 1.0}), dice.of({-1.0, 1.0})};
      const Transform outer{toQuat(turn), dice.within(5000), mirror * dice.between(0.5, 2)};
      expected = byMatrix(turn, outer, expected);
      whole = compose(outer, whole);
    }
    const Vec3 error = transformPoint(whole, point) - expected;
    ASSERT_LT(std::hypot(error.x, error.y, error.z), 1e-7) << round;
  }
}

TEST(Transforms, AreExactAtRightAngles) {
  const Vec3 point{12800, -25600, 37};
  for (int turns = 0; turns < 9 * 9 * 9; ++turns) {
    const auto angle = [&](int place) { return 90.0 * (turns / place % 9 - 4); };
    const Rotator turn{angle(1), angle(9), angle(81)};
    const Vec3 near = byMatrix(turn, {}, point);
    ASSERT_EQ(rotate(toQuat(turn), point), (Vec3{std::round(near.x), std::round(near.y), std::round(near.z)})) << turns;
  }
}

}  // namespace
}  // namespace worldcook::testing

#include "formats/unreal/costs/mesh_size.h"

#include <cmath>

namespace worldcook::unreal {
namespace {

constexpr double kStreamedShareOfField = 0.95;

// Each LOD is taken to be half the one before it.
double factorForLods(const AssetTags& tags) {
  return 2 - std::ldexp(1.0, 1 - static_cast<int>(std::clamp(tags.number("LODs"), 1.0, 32.0)));
}

}  // namespace

Weight estimateDistanceField(Vec3 size) {
  const auto bricks = [](double side) { return side > 35 ? std::min(std::ceil(side / 35), 36.0) : 1; };
  const double x = bricks(size.x), y = bricks(size.y), z = bricks(size.z), bytes = 600 * (x * y + y * z + z * x);
  return estimated(bytes, bytes * kStreamedShareOfField);
}

SizeEstimate estimateStaticMesh(const AssetTags& tags) {
  const double vertices = tags.number("Vertices"), triangles = tags.number("Triangles");
  const double render = vertices * (20 + 4 * tags.number("UVChannels")) + triangles * (vertices >= 65536 ? 48 : 24);
  const double collision = tags.text("PhysicsSize").empty() ? 60 * triangles : tags.number("PhysicsSize");
  const double navigation = tags.text("CollisionComplexity") == "CTF_UseComplexAsSimple" ? 84 * triangles : 0;
  // A mesh may have been saved before its field was built.
  const double field = tags.number("DistanceFieldSize");
  const auto [x, y, z] = tags.sides("ApproxSize");
  const double nanite = 1.6 * tags.number("EstNaniteCompressedSize");
  return {estimated(2500 + render * factorForLods(tags) + collision + navigation),
          field >= 1000 ? estimated(field, field * kStreamedShareOfField) : estimateDistanceField({x, y, z}),
          estimated(nanite, nanite - 32768)};
}

Weight estimateSkeletalMesh(const AssetTags& tags) {
  return estimated(2000 + 200 * tags.number("Bones") +
                   (42 * tags.number("Vertices") + 6 * tags.number("Triangles")) * factorForLods(tags));
}

}  // namespace worldcook::unreal

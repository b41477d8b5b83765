// The version numbers that decide layouts. A file's engine version never does: source builds write 0.0.
#pragma once

#include "formats/core/bytes.h"
#include "formats/level/level.h"

namespace worldcook::unreal {

/// One that a file does not list is -1.
struct CustomVersions {
  std::int32_t fortnite = -1;  ///< FortniteMainBranch
  std::int32_t season = -1;    ///< FortniteSeasonBranch
  std::int32_t main = -1;      ///< UE5MainStream
  std::int32_t release = -1;   ///< UE5ReleaseStream
};

/// With `named`, as in early UE4, each is followed by its name.
CustomVersions readCustomVersions(ByteReader& in, bool named = false);
void writeCustomVersions(ByteWriter& out, const CustomVersions& versions);

struct PackageVersions {
  std::int32_t legacy = 0;
  std::int32_t ue4 = 0;
  std::int32_t ue5 = 0;
  CustomVersions custom;

  bool hasDoubles() const { return ue5 >= 1004; }
};

/// The first release that writes versions as new as these.
EngineMinor savedBy(const PackageVersions& versions);

inline double readReal(ByteReader& in, bool isDouble) {
  return isDouble ? in.read<double>() : in.read<float>();
}
inline Vec3 readVector(ByteReader& in, bool doubles) {
  return doubles ? in.read<Vec3>() : Vec3{in.read<float>(), in.read<float>(), in.read<float>()};
}
inline Quat readQuat(ByteReader& in, bool doubles) {
  return doubles ? in.read<Quat>() : Quat{in.read<float>(), in.read<float>(), in.read<float>(), in.read<float>()};
}
/// An invalid box is read as the empty one.
inline Box readBox(ByteReader& in, bool doubles) {
  const Box box{readVector(in, doubles), readVector(in, doubles)};
  return in.read<std::uint8_t>() != 0 ? box : Box{};
}
inline bool readBool32(ByteReader& in) {
  return in.read<std::uint32_t>() != 0;
}

}  // namespace worldcook::unreal

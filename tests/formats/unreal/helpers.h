#pragma once

#include <gmock/gmock.h>

#include <cmath>

#include "formats/core/error.h"
#include "formats/unreal/files/actor_file.h"
#include "tests/writers/unreal_files.h"

namespace worldcook {

inline void PrintTo(const Vec3& v, std::ostream* out) {
  *out << '(' << v.x << ", " << v.y << ", " << v.z << ')';
}
inline void PrintTo(const Box& box, std::ostream* out) {
  *out << ::testing::PrintToString(box.min) << " to " << ::testing::PrintToString(box.max);
}

}  // namespace worldcook

namespace worldcook::testing {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

inline void PrintTo(const UnrealVersion& version, std::ostream* out) {
  *out << version.name;
}
using VersionTest = ::testing::TestWithParam<UnrealVersion>;

inline bool near(Vec3 a, Vec3 b, double tolerance = 0.01) {
  return std::abs(a.x - b.x) <= tolerance && std::abs(a.y - b.y) <= tolerance && std::abs(a.z - b.z) <= tolerance;
}
inline bool near(const Box& a, const Box& b, double tolerance = 0.01) {
  return a == b || (near(a.min, b.min, tolerance) && near(a.max, b.max, tolerance));
}
inline bool near(const Transform& a, const Transform& b) {
  const Vec3 probe{100, 200, 300};
  return near(a.location, b.location) && near(a.scale, b.scale, 1e-4) &&
         near(rotate(a.rotation, probe), rotate(b.rotation, probe));
}

/// The message of the InputError that `read` throws, or `accepted`.
template <class Read>
std::string refusal(Read read) {
  try {
    read();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

inline SourceActor readActor(std::string_view bytes) {
  unreal::ActorFile file;
  EXPECT_TRUE(unreal::readActorFile(bytes, file));
  return file.actor;
}

/// The bounds of an actor that has no parent.
inline Box boundsOf(const ActorDescriptor& descriptor) {
  return descriptor.localBounds ? levelBounds(*descriptor.localBounds, descriptor.transform) : descriptor.bounds;
}

}  // namespace worldcook::testing

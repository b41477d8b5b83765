// What the cook and the tools both say about assets and weights.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "formats/core/archive.h"

namespace worldcook {

/// Cooked bytes.
struct Weight {
  std::uint64_t bytes = 0;
  std::uint64_t streamedBytes = 0;  ///< The part of `bytes` that an engine fetches on demand, into pools of its own.

  Weight& operator+=(const Weight& other) {
    bytes += other.bytes, streamedBytes += other.streamedBytes;
    return *this;
  }
  Weight& operator-=(const Weight& other) {
    bytes -= other.bytes, streamedBytes -= other.streamedBytes;
    return *this;
  }
  friend Weight operator+(Weight a, const Weight& b) { return a += b; }
  bool operator==(const Weight&) const = default;
};
WORLDCOOK_FIELDS(Weight, bytes, streamedBytes);

/// Nothing counts for more than 1 TiB, so that no sum of weights overflows.
constexpr std::uint64_t kMaxWeight = 1ULL << 40;

enum class AssetStatus : std::uint8_t {
  Present,
  Missing,  ///< The project should have it, and has no readable file for it.
  Engine,   ///< It belongs to the engine, or to a plugin that is not in the project.
  LfsPointer,
  External,  ///< A URL or an absolute path, which means something to the host only.
};
constexpr std::array<std::string_view, 5> kAssetStatusNames = {"present", "missing", "engine", "lfs-pointer",
                                                               "external"};

/// A project asset whose weight is unknown.
constexpr bool isUnweighed(AssetStatus status) {
  return status == AssetStatus::Missing || status == AssetStatus::LfsPointer;
}

/// An asset of the engine or the host, which has no weight and is no fault.
constexpr bool isOutside(AssetStatus status) {
  return status == AssetStatus::Engine || status == AssetStatus::External;
}

/// The strongest first. Only a hard reference loads its target.
enum class ReferenceType : std::uint8_t { Hard, Soft, EditorOnly };
constexpr std::array<ReferenceType, 3> kReferenceTypes = {ReferenceType::Hard, ReferenceType::Soft,
                                                          ReferenceType::EditorOnly};
constexpr std::array<std::string_view, 3> kReferenceTypeNames = {"hard", "soft", "editor-only"};

}  // namespace worldcook

// The stated limits on input. All are far above real use; anything past one is refused.
#pragma once

#include <cstdint>

namespace worldcook {

constexpr std::uint64_t kMaxFileBytes = 900ULL << 20;  // A block must fit one SQLite blob.
constexpr std::uint64_t kMaxActors = 50'000'000;
constexpr int kMaxInstanceDepth = 64;
constexpr int kMaxNesting = 64;          // JSON values, Unreal structs, outer chains, Blueprint parents, redirectors.
constexpr double kMaxCoordinate = 1e15;  // Centimetres; doubles still resolve a centimetre here.
constexpr std::size_t kMaxGrids = 1024;
constexpr std::size_t kMaxDataLayers = 65536;

}  // namespace worldcook

#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <string_view>

namespace worldcook {

struct Hash128 {
  std::uint64_t low = 0, high = 0;
  auto operator<=>(const Hash128&) const = default;
};

/// XXH3. The values are the same on every machine, so they may be stored.
std::uint64_t hash64(std::string_view bytes, std::uint64_t seed = 0);
Hash128 hash128(std::string_view bytes);
/// hash64() of the pieces that `next` gives, end to end. An empty piece is the last.
std::uint64_t hash64OfPieces(const std::function<std::string_view()>& next);

}  // namespace worldcook

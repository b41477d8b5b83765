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

/// A key for large hash tables, which can then grow without reading any text.
struct HashedText {
  explicit HashedText(std::string_view view, std::uint64_t seed = 0) : hash(hash64(view, seed)), text(view) {}
  bool operator==(const HashedText&) const = default;
  struct Hash {
    std::size_t operator()(const HashedText& key) const { return key.hash; }
  };

  std::uint64_t hash;
  std::string_view text;
};

}  // namespace worldcook

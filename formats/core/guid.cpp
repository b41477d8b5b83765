#include "worldcook/guid.h"

#include <charconv>

#include "formats/core/bytes.h"
#include "formats/core/hash.h"

namespace worldcook {
namespace {

// Bob Jenkins' 1996 mix, which the editor uses for container ids.
std::uint32_t mixWords(std::uint32_t first, std::uint32_t second) {
  constexpr std::uint32_t kGoldenRatio = 0x9E3779B9;
  constexpr int kShifts[3][3] = {{13, 8, 13}, {12, 16, 5}, {3, 10, 15}};
  std::uint32_t a = first + kGoldenRatio, b = kGoldenRatio, c = second;
  for (const auto& shift : kShifts) {
    a = (a - b - c) ^ (c >> shift[0]);
    b = (b - c - a) ^ (a << shift[1]);
    c = (c - a - b) ^ (b >> shift[2]);
  }
  return c;
}

}  // namespace

std::string toString(const Guid& guid) {
  std::string text(32, '0');
  for (std::size_t i = 0; i < text.size(); ++i)
    text[i] = "0123456789ABCDEF"[guid.words[i / 8] >> (28 - i % 8 * 4) & 15];
  return text;
}

std::optional<Guid> parseGuid(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char c) { return c == '-' || c == '{' || c == '}'; });
  if (digits.size() != 32) return std::nullopt;
  Guid guid;
  for (std::size_t i = 0; i < 4; ++i) {
    const char* word = digits.data() + i * 8;
    if (std::from_chars(word, word + 8, guid.words[i], 16).ptr != word + 8) return std::nullopt;
  }
  return guid;
}

Guid combine(const Guid& container, const Guid& inner) {
  Guid result;
  for (std::size_t i = 0; i < 4; ++i) result.words[i] = mixWords(container.words[i], inner.words[i]);
  return result;
}

}  // namespace worldcook

std::size_t std::hash<worldcook::Guid>::operator()(const worldcook::Guid& guid) const noexcept {
  return worldcook::hash64(worldcook::bytesOf(guid));
}

#include "formats/level/digests.h"

#include <array>
#include <bit>
#include <string>

#include "formats/core/bytes.h"

namespace worldcook {
namespace {

constexpr std::array<std::uint32_t, 64> kMd5Sines = {
    0xD76AA478, 0xE8C7B756, 0x242070DB, 0xC1BDCEEE, 0xF57C0FAF, 0x4787C62A, 0xA8304613, 0xFD469501,
    0x698098D8, 0x8B44F7AF, 0xFFFF5BB1, 0x895CD7BE, 0x6B901122, 0xFD987193, 0xA679438E, 0x49B40821,
    0xF61E2562, 0xC040B340, 0x265E5A51, 0xE9B6C7AA, 0xD62F105D, 0x02441453, 0xD8A1E681, 0xE7D3FBC8,
    0x21E1CDE6, 0xC33707D6, 0xF4D50D87, 0x455A14ED, 0xA9E3E905, 0xFCEFA3F8, 0x676F02D9, 0x8D2A4C8A,
    0xFFFA3942, 0x8771F681, 0x6D9D6122, 0xFDE5380C, 0xA4BEEA44, 0x4BDECFA9, 0xF6BB4B60, 0xBEBFBC70,
    0x289B7EC6, 0xEAA127FA, 0xD4EF3085, 0x04881D05, 0xD9D4D039, 0xE6DB99E5, 0x1FA27CF8, 0xC4AC5665,
    0xF4292244, 0x432AFF97, 0xAB9423A7, 0xFC93A039, 0x655B59C3, 0x8F0CCC92, 0xFFEFF47D, 0x85845DD1,
    0x6FA87E4F, 0xFE2CE6E0, 0xA3014314, 0x4E0811A1, 0xF7537E82, 0xBD3AF235, 0x2AD7D2BB, 0xEB86D391};

void addMd5Block(const std::array<std::uint32_t, 16>& block, Guid& digest) {
  constexpr int kShifts[4][4] = {{7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
  auto [a, b, c, d] = digest.words;
  for (std::size_t step = 0; step < kMd5Sines.size(); ++step) {
    const std::size_t round = step / 16;
    const std::array mixed = {(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d, c ^ (b | ~d)};
    const std::array word = {step, 5 * step + 1, 3 * step + 5, 7 * step};
    const std::uint32_t sum = a + mixed[round] + kMd5Sines[step] + block[word[round] % 16];
    a = d, d = c, c = b;
    b += std::rotl(sum, kShifts[round][step % 4]);
  }
  digest = {{digest.words[0] + a, digest.words[1] + b, digest.words[2] + c, digest.words[3] + d}};
}

}  // namespace

Guid md5(std::string_view bytes) {
  std::string padded(bytes);
  padded.append(1, '\x80')
      .append((119 - bytes.size() % 64) % 64, '\0')
      .append(bytesOf(std::uint64_t{bytes.size()} * 8));
  Guid digest{{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476}};
  for (ByteReader in(padded); in.remaining() > 0;) addMd5Block(in.read<std::array<std::uint32_t, 16>>(), digest);
  return digest;
}

std::uint32_t crc32(std::string_view bytes) {
  std::uint32_t crc = ~0U;
  for (const char byte : bytes) {
    crc ^= static_cast<std::uint8_t>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
  }
  return ~crc;
}

std::uint64_t cityHash64(const Guid& guid) {
  constexpr std::uint64_t kPrime = 0x9AE16A3B2F90404F, kFactor = kPrime + 2 * sizeof(Guid);
  const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(guid);
  const std::uint64_t a = low + kPrime, c = std::rotr(high, 37) * kFactor + a, d = (std::rotr(a, 25) + high) * kFactor;
  const auto mix = [](std::uint64_t value) { return value ^ value >> 47; };
  return mix((d ^ mix((c ^ d) * kFactor)) * kFactor) * kFactor;
}

}  // namespace worldcook

#include "formats/json/actor_split.h"

#include <fmt/core.h>

#include <bit>
#include <cstring>

#include "formats/core/limits.h"
#include "formats/json/syntax_error.h"

namespace worldcook::json {
namespace {

static_assert(std::endian::native == std::endian::little);

/// The top bit of each byte of `word` that is `c`.
std::uint64_t matches(std::uint64_t word, char c) {
  constexpr std::uint64_t kOnes = 0x0101010101010101, kLowBits = kOnes * 0x7F;
  const std::uint64_t different = word ^ (kOnes * c);
  return ~(((different & kLowBits) + kLowBits) | different | kLowBits);
}

/// Each skip stops at the end of the text at the latest.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : at_(text.data()), end_(at_ + text.size()) {}

  const char* at() const { return at_; }

  /// Moves to the next token, and says whether it starts with `c`.
  bool sees(char c) {
    while (at_ < end_ && (*at_ == ' ' || *at_ == '\n' || *at_ == '\r' || *at_ == '\t')) ++at_;
    return at_ < end_ && *at_ == c;
  }

  bool takes(char c) { return sees(c) && ++at_; }

  /// Moves past `"actors": [` in the top object.
  bool enterActors() {
    for (int depth = 0; at_ < end_;) {
      const char* token = at_++;
      depth += (*token == '{' || *token == '[') - (*token == '}' || *token == ']');
      if (*token != '"') continue;
      skipRestOfString();
      if (depth == 1 && std::string_view(token, at_) == "\"actors\"" && takes(':')) return takes('[');
    }
    return false;
  }

  std::string_view takeObject() {
    const char* begin = at_;
    std::size_t depth = 0;
    bool inString = false;
    while (at_ < end_) {
      const char c = *at_++;
      if (c == '\\' && at_ < end_) ++at_;
      if (!inString) depth += (c == '{') - (c == '}');
      if (depth == 0) break;
      inString ^= c == '"';
      skipPlainWords(inString);
    }
    return {begin, at_};
  }

 private:
  /// Moves to the next brace or backslash, eight bytes at a time: this is the serial part of reading a large level.
  void skipPlainWords(bool& inString) {
    std::uint64_t quotes = 0;
    for (std::uint64_t word = 0; end_ - at_ >= 8; at_ += 8) {
      std::memcpy(&word, at_, 8);
      if (const std::uint64_t stops = matches(word, '{') | matches(word, '}') | matches(word, '\\')) {
        quotes ^= matches(word, '"') & (stops ^ (stops - 1));
        at_ += std::countr_zero(stops) / 8;
        break;
      }
      quotes ^= matches(word, '"');
    }
    inString ^= std::popcount(quotes) % 2 != 0;
  }

  void skipRestOfString() {
    while (at_ < end_) {
      const char c = *at_++;
      if (c == '"') return;
      if (c == '\\' && at_ < end_) ++at_;
    }
  }

  const char *at_, *end_;
};

}  // namespace

std::vector<std::string_view> splitActors(std::string_view text) {
  const Source source = wholeFile(text);
  std::vector<std::string_view> actors;
  Scanner scanner(text);
  if (!scanner.enterActors() || scanner.sees(']')) return actors;
  while (scanner.sees('{')) {
    if (actors.size() == kMaxActors)
      source.fail(scanner.at(), fmt::format("more than {} actors is past the limit", kMaxActors));
    actors.push_back(scanner.takeObject());
    if (scanner.sees(']')) return actors;
    if (!scanner.takes(',')) break;
  }
  // The fault may lie earlier: a stray quote or brace throws the scanner off.
  requireValidSyntax(source);
  source.fail(scanner.at(), "each item of \"actors\" must be an object");
}

}  // namespace worldcook::json

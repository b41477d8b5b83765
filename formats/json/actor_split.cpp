#include "formats/json/actor_split.h"

#include <fmt/core.h>

#include "formats/json/syntax_error.h"
#include "formats/level/limits.h"

namespace worldcook::json {
namespace {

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
    do {
      const char c = *at_++;
      if (c == '"') skipRestOfString();
      depth += (c == '{') - (c == '}');
    } while (depth > 0 && at_ < end_);
    return {begin, at_};
  }

 private:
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

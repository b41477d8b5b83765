#include "formats/json/syntax_error.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include <nlohmann/json.hpp>

#include "formats/level/lfs_pointer.h"

namespace worldcook::json {
namespace {

/// The parser's first complaint.
struct Complaint final : nlohmann::json::json_sax_t {
  std::size_t bytesRead = 0, tokenSize = 0;
  std::string message;

  bool null() override { return true; }
  bool boolean(bool) override { return true; }
  bool number_integer(number_integer_t) override { return true; }
  bool number_unsigned(number_unsigned_t) override { return true; }
  bool number_float(number_float_t, const string_t&) override { return true; }
  bool string(string_t&) override { return true; }
  bool binary(binary_t&) override { return true; }
  bool start_object(std::size_t) override { return true; }
  bool key(string_t&) override { return true; }
  bool end_object() override { return true; }
  bool start_array(std::size_t) override { return true; }
  bool end_array() override { return true; }

  bool parse_error(std::size_t position, const std::string& token, const nlohmann::json::exception& error) override {
    bytesRead = position;
    tokenSize = token.size();
    message = error.what();
    // The user's text must not be taken for the library's words.
    if (const std::size_t quoted = message.find("; last read"); quoted != std::string::npos) message.resize(quoted);
    return false;
  }
  bool says(const char* words) const { return absl::StrContains(message, words); }
};

void requireText(const Source& source) {
  const std::string_view text = source.part;
  const auto fail = [&](const char* message) { source.fail(text.data(), message); };
  if (text.find_first_not_of(kWhiteSpace) == std::string_view::npos)
    fail("the file is empty; restore it from version control, or delete it");
  if (isLfsPointer(text)) fail("this is a Git LFS pointer, not the file itself; run `git lfs pull`");
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
      (text.size() > 1 && (text[0] == 0) != (text[1] == 0)))
    fail("the file is UTF-16; save it as UTF-8");
}

/// Where the offending token begins; inside a string, the offending character.
std::size_t offsetOf(const Complaint& complaint, std::string_view text) {
  if (complaint.says("unexpected string") || complaint.says("unexpected number") || complaint.says("overflow"))
    return complaint.bytesRead - complaint.tokenSize;
  std::size_t at = std::min(complaint.bytesRead - 1, text.size());
  if (at == text.size()) return at;
  if (complaint.says("after backslash")) return at - 1;
  if (complaint.says("ill-formed UTF-8") && absl::ascii_isascii(text[at])) return at - 1;
  if (complaint.says("literal") || complaint.says("invalid number"))
    while (at > 0 && (absl::ascii_isalnum(text[at - 1]) || text[at - 1] == '-' || text[at - 1] == '.')) --at;
  return at;
}

const char* explainString(const Complaint& complaint, char offender) {
  if (complaint.says("ill-formed UTF-8")) return "this text is not valid UTF-8; save the file as UTF-8";
  if (complaint.says("after backslash")) return R"(a backslash starts an escape in JSON; write \\ or, in a path, /)";
  if (offender == '\n' || offender == '\r') return "the line ends inside a string; add the closing quote";
  if (complaint.says("control character")) return R"(a string holds a control character; write an escape such as \t)";
  return R"(this \u escape is not a character; write four hexadecimal digits, or in a path / for the backslash)";
}

/// `rest` begins with the offending token, and `previous` is the character before it that is not white space.
const char* explain(const Complaint& complaint, char previous, std::string_view rest) {
  const auto startsWith = [&](auto... starts) { return (rest.starts_with(starts) || ...); };
  if (rest.empty()) return "the text ends too early: the file is truncated, or a closing bracket is missing";
  if (startsWith('\0')) return "the file holds a zero byte, so it is damaged or not text; restore it";
  if (complaint.says("invalid string")) return explainString(complaint, rest[0]);
  if (startsWith("<<<<<<<", "=======", ">>>>>>>", "|||||||"))
    return "this is a merge-conflict marker; finish the merge";
  if (startsWith("//", "/*", '#')) return "JSON has no comments; remove this one";
  if (startsWith('\'', "\xE2\x80\x9C")) return "JSON strings have plain double quotes; write \"";
  if (startsWith("NaN", "nan", "Inf", "inf", "-Inf", "-inf", "-nan"))
    return "JSON has no NaN or infinity; write a finite number";
  if (complaint.says("overflow")) return "this number is too large for a double; write a smaller one";
  if (complaint.says("expected end of input")) return "there is more after the JSON value has ended; remove it";
  if (complaint.says("object key")) return "expected a key in double quotes";
  if (complaint.says("object separator")) return "expected a colon after the key";
  if (complaint.says("invalid number") || startsWith('+', '.') || (absl::ascii_isdigit(rest[0]) && previous == '0'))
    return "this is not a JSON number, or a comma is missing; write numbers like 0, -12.5 or 1e4";
  if (complaint.says("parsing object")) return "expected a comma or }";
  if (complaint.says("parsing array")) return "expected a comma or ]";
  return "expected a value: a string in double quotes, a number, true, false, null, an array or an object";
}

}  // namespace

void requireValidSyntax(const Source& source) {
  requireText(source);
  const std::string_view text = source.part;
  Complaint complaint;
  const bool accepted = nlohmann::json::sax_parse(text, &complaint);
  // The library takes a zero byte for the end.
  const std::size_t at = accepted ? text.find('\0') : offsetOf(complaint, text);
  if (at == std::string_view::npos) return;

  const std::string_view rest = text.substr(at);
  const std::size_t before = text.substr(0, at).find_last_not_of(kWhiteSpace);
  const char previous = before == std::string_view::npos ? ' ' : text[before];
  if (previous == ',' && (rest.starts_with(']') || rest.starts_with('}')))
    source.fail(&text[before], "JSON allows no trailing comma; remove it");
  source.fail(rest.data(), explain(complaint, previous, rest));
}

}  // namespace worldcook::json

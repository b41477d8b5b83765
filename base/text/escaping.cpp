#include "base/text/escaping.h"

#include <fmt/format.h>
#include <utf8.h>
#include <nlohmann/json.hpp>

#include <iterator>

namespace worldcook {

std::string terminalText(std::string_view text) {
  std::string valid, safe;
  utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  for (auto next = valid.begin(); next != valid.end();) {
    const auto begin = next;
    const std::uint32_t c = utf8::unchecked::next(next);
    const bool reordersText = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    if (c == '\n' || c == '\t' || c == '\r') {
      safe += c == '\n' ? "\\n" : c == '\t' ? "\\t" : "\\r";
    } else if (c < 0x20 || (c >= 0x7F && c < 0xA0) || reordersText) {
      safe += c < 0x80 ? fmt::format("\\x{:02x}", c) : fmt::format("\\u{:04x}", c);
    } else {
      safe.append(begin, next);
    }
  }
  return safe;
}

std::string jsonString(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

}  // namespace worldcook

#include "base/text/letter_case.h"

#include <utf8.h>

#include <algorithm>
#include <cwchar>
#include <iterator>
#include <locale>
#include <stdexcept>

#include "formats/core/names.h"

namespace worldcook {
namespace {

// Not the user's locale: in a Turkish one, I and i are different letters.
std::locale unicodeLocale() {
  for (const char* name : {"C.UTF-8", "en_US.UTF-8"}) {
    try {
      return {std::locale::classic(), name, std::locale::ctype};
    } catch (const std::runtime_error&) {
      // It is not installed.
    }
  }
  return std::locale::classic();
}

// Gives `text` with each character replaced by `change(facet, character)`. ASCII and invalid text are only folded.
template <class Change>
std::string changeLetters(std::string_view text, Change change) {
  const bool isAscii = std::ranges::all_of(text, [](char c) { return (c & 0x80) == 0; });
  if (isAscii || !utf8::is_valid(text.begin(), text.end())) return foldCase(text);
  static const std::locale locale = unicodeLocale();
  const auto& letters = std::use_facet<std::ctype<wchar_t>>(locale);
  std::string changed;
  for (auto next = text.begin(); next != text.end();) {
    std::uint32_t c = utf8::unchecked::next(next);
    if (c <= WCHAR_MAX) c = std::char_traits<wchar_t>::to_int_type(change(letters, static_cast<wchar_t>(c)));
    utf8::unchecked::append(c, std::back_inserter(changed));
  }
  return changed;
}

}  // namespace

std::string foldAnyCase(std::string_view text) {
  // By way of the capital, since sigma has two small forms.
  return changeLetters(text, [](const auto& letters, wchar_t c) { return letters.tolower(letters.toupper(c)); });
}

bool hasCaseBeyondAscii(std::string_view text) {
  const std::string capitals = changeLetters(text, [](const auto& letters, wchar_t c) { return letters.toupper(c); });
  return foldCase(capitals) != foldAnyCase(text);
}

}  // namespace worldcook

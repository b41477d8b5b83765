#include "base/text/letter_case.h"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>

#include "formats/core/names.h"

namespace worldcook {
namespace {

// One letter for one, unlike Unicode's full folding, so that a pattern's `?` still stands for an ß.
std::string changeLetters(std::string_view text, utf8proc_custom_func change) {
  utf8proc_uint8_t* changed = nullptr;
  const utf8proc_ssize_t size = utf8proc_map_custom(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                    std::ssize(text), &changed, {}, change, nullptr);
  const std::unique_ptr<void, void (*)(void*)> owner(changed, std::free);
  return size < 0 ? std::string(text) : std::string(changed, changed + size);
}

}  // namespace

std::string foldAnyCase(std::string_view text) {
  // By way of the capital, since sigma has two small forms.
  return changeLetters(text, [](utf8proc_int32_t c, void*) { return utf8proc_tolower(utf8proc_toupper(c)); });
}

bool hasCaseBeyondAscii(std::string_view text) {
  const std::string capitals = changeLetters(text, [](utf8proc_int32_t c, void*) { return utf8proc_toupper(c); });
  return foldCase(capitals) != foldCase(text) || foldAnyCase(text) != foldCase(text);
}

}  // namespace worldcook

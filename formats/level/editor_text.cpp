#include "formats/level/editor_text.h"

#include <utf8.h>

#include <cstring>

#include "formats/core/error.h"

namespace worldcook {

std::string decodeEditorText(std::string_view bytes) {
  const bool bigEndian = bytes.starts_with("\xFE\xFF");
  if (!bigEndian && !bytes.starts_with("\xFF\xFE")) {
    return std::string(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  }
  std::u16string units(bytes.size() / 2 - 1, 0);
  std::memcpy(units.data(), bytes.data() + 2, units.size() * 2);
  if (bigEndian) {
    for (char16_t& unit : units) unit = static_cast<char16_t>(unit << 8 | unit >> 8);
  }
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::exception&) {
    throw InputError("is not valid UTF-16; restore the file, or save it as UTF-8");
  }
}

}  // namespace worldcook

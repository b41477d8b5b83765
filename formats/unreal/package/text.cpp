#include "formats/unreal/package/text.h"

#include <absl/strings/str_replace.h>
#include <utf8.h>

#include <iterator>

namespace worldcook::unreal {
namespace {

bool isAscii(std::string_view text) {
  std::uint64_t seen = 0;
  ByteReader in(text);
  while (in.remaining() >= sizeof seen) seen |= in.read<std::uint64_t>();
  while (in.remaining() > 0) seen |= in.read<std::uint8_t>();
  return (seen & 0x8080808080808080) == 0;
}

// Unreal lets a label hold half of a surrogate pair, which the library's conversion would refuse.
void appendUtf16(std::string_view bytes, std::string& utf8) {
  constexpr char32_t kReplacement = 0xFFFD;
  for (ByteReader in(bytes); in.remaining() > 0;) {
    char32_t letter = in.read<char16_t>();
    if (letter >> 10 == 0xD800 >> 10 && in.remaining() > 0 && ByteReader(in).read<char16_t>() >> 10 == 0xDC00 >> 10)
      letter = 0x10000 + ((letter & 0x3FF) << 10) + (in.read<char16_t>() & 0x3FF);
    utf8::append(letter >> 11 == 0xD800 >> 11 ? kReplacement : letter, std::back_inserter(utf8));
  }
}

}  // namespace

void throwDamaged(std::string_view what) {
  throw InputError("damaged: " + std::string(what) + "; restore the file from version control");
}

std::string inQuotes(std::string_view text) {
  return '"' + absl::StrReplaceAll(std::string(text), {{absl::string_view("\0", 1), "\\0"}}) + '"';
}

void Text::appendTo(std::string& utf8) const {
  if (encoding == Encoding::Utf16) {
    appendUtf16(bytes(), utf8);
  } else if (isAscii(bytes())) {
    utf8.append(bytes());
  } else if (encoding == Encoding::Latin1) {
    for (const char letter : bytes()) utf8::append(static_cast<unsigned char>(letter), std::back_inserter(utf8));
  } else {
    // The library throws for a sequence that the end cuts short, but replaces one that a letter does.
    utf8 += utf8::replace_invalid(std::string(bytes()) + ' ');
    if (utf8.back() == ' ') utf8.pop_back();
  }
}

Text readSubPath(ByteReader& in, std::int32_t fortniteVersion) {
  if (fortniteVersion < 192) return readText(in);
  std::string_view text = in.readSized();
  while (text.ends_with('\0')) text.remove_suffix(1);
  return {text.data(), static_cast<std::uint32_t>(text.size()), Encoding::Utf8};
}

void writeText(ByteWriter& out, std::string_view utf8) {
  if (!isAscii(utf8)) return writeWideText(out, utf8);
  if (utf8.empty()) return out.writeCount(0);
  out.writeCount(utf8.size() + 1);
  out.append(utf8);
  out.write('\0');
}

void writeWideText(ByteWriter& out, std::string_view utf8) {
  if (!utf8::is_valid(utf8)) {
    const std::string shown = Text{utf8.data(), static_cast<std::uint32_t>(utf8.size()), Encoding::Utf8}.str();
    throw InputError(inQuotes(shown) + " is not valid UTF-8; rename it");
  }
  const std::u16string wide = utf8::utf8to16(utf8);
  out.write(-static_cast<std::int32_t>(wide.size() + 1));
  out.append({reinterpret_cast<const char*>(wide.c_str()), (wide.size() + 1) * sizeof(char16_t)});
}

}  // namespace worldcook::unreal

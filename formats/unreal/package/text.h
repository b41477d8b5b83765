// Unreal's strings, which are Latin-1, UTF-16 or UTF-8 in files, and always valid UTF-8 once they leave this type.
#pragma once

#include <string>
#include <string_view>

#include "formats/core/bytes.h"

namespace worldcook::unreal {

/// Throws the InputError for bytes that no editor writes.
[[noreturn]] void throwDamaged(std::string_view what);

/// In quotes, for a message, which a zero byte would otherwise end.
std::string inQuotes(std::string_view text);

// As wide as the size, since compilers then keep a Text in two registers.
enum class Encoding : std::uint32_t { Latin1, Utf16, Utf8 };

/// A view of a string in a file, without its terminator.
struct Text {
  const char* data = nullptr;
  std::uint32_t size = 0;
  Encoding encoding = Encoding::Latin1;

  std::string_view bytes() const { return {data, size}; }
  bool empty() const { return size == 0; }
  /// Unreal uses UTF-16 only for text that is not ASCII.
  bool operator==(std::string_view ascii) const { return bytes() == ascii && encoding != Encoding::Utf16; }

  void appendTo(std::string& utf8) const;
  void assignTo(std::string& utf8) const {
    utf8.clear();
    appendTo(utf8);
  }
  std::string str() const {
    std::string utf8;
    appendTo(utf8);
    return utf8;
  }
};

inline Text readText(ByteReader& in) {
  const std::int64_t count = in.read<std::int32_t>();
  if (count > 0) return {in.take(count).data(), static_cast<std::uint32_t>(count - 1)};
  if (count == 0) return {};
  return {in.take(-2 * count).data(), static_cast<std::uint32_t>(-2 * count - 2), Encoding::Utf16};
}

/// The sub-path of a soft object path.
Text readSubPath(ByteReader& in, std::int32_t fortniteVersion);

/// Throws InputError unless the text is valid UTF-8.
void writeText(ByteWriter& out, std::string_view utf8);
void writeWideText(ByteWriter& out, std::string_view utf8);

}  // namespace worldcook::unreal

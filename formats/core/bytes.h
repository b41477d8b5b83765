// Little-endian, unaligned reading and writing. Bytes travel as std::string_view.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

#include "formats/core/error.h"

namespace worldcook {

static_assert(std::endian::native == std::endian::little, "values are copied to and from files as they are");

template <class T>
std::string_view bytesOf(const T& value) {
  static_assert(std::is_trivially_copyable_v<T>);
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

/// Every read is checked against the end, and throws InputError past it.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : begin_(bytes.data()), next_(begin_), end_(begin_ + bytes.size()) {}

  std::size_t position() const { return static_cast<std::size_t>(next_ - begin_); }
  std::size_t remaining() const { return static_cast<std::size_t>(end_ - next_); }

  std::string_view take(std::uint64_t size) {
    if (size > remaining()) throwPastEnd(position(), size);
    const std::string_view taken(next_, size);
    next_ += size;
    return taken;
  }
  void skip(std::uint64_t size) { take(size); }
  void seek(std::uint64_t offset) {
    next_ = begin_;
    skip(offset);
  }

  template <class T>
  T read() {
    static_assert(std::is_trivially_copyable_v<T> && !std::is_same_v<T, bool>);
    T value;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }

  /// A 32-bit count of items that take at least `itemBytes` each. It is checked, so it may size an allocation.
  std::size_t readCount(std::size_t itemBytes) {
    const std::uint64_t count = read<std::uint32_t>();
    if (count * itemBytes > remaining()) throwPastEnd(position(), count * itemBytes);
    return count;
  }
  std::string_view readSized() { return take(read<std::uint32_t>()); }

 private:
  [[noreturn]] static void throwPastEnd(std::size_t position, std::uint64_t size);

  const char* begin_;
  const char* next_;
  const char* end_;
};

/// Appends to a string that the caller owns.
class ByteWriter {
 public:
  explicit ByteWriter(std::string& bytes) : bytes_(bytes) {}

  void append(std::string_view bytes) { bytes_.append(bytes); }
  template <class T>
  void write(const T& value) {
    append(bytesOf(value));
  }
  void writeCount(std::size_t count) { write(static_cast<std::uint32_t>(count)); }
  void writeSized(std::string_view bytes) {
    writeCount(bytes.size());
    append(bytes);
  }

 private:
  std::string& bytes_;
};

}  // namespace worldcook

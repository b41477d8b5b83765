#pragma once

#include <string>
#include <string_view>

#include "formats/core/bytes.h"
#include "tests/writers/unreal_version.h"
#include "worldcook/geometry.h"

namespace worldcook::testing {

/// Unreal's primitive types, for writers that share no code with the readers that they test.
struct UnrealBytes {
  std::string data;

  UnrealBytes& raw(std::string_view bytes) {
    data += bytes;
    return *this;
  }
  template <class T>
  UnrealBytes& put(const T& value) {
    return raw(bytesOf(value));
  }
  UnrealBytes& u8(unsigned value) { return put(static_cast<std::uint8_t>(value)); }
  UnrealBytes& i32(std::int64_t value) { return put(static_cast<std::int32_t>(value)); }
  UnrealBytes& i64(std::int64_t value) { return put(value); }
  UnrealBytes& zeros(std::size_t count) {
    data.append(count, '\0');
    return *this;
  }
  UnrealBytes& reals(bool doubles, std::initializer_list<double> values);
  /// Latin-1 where that can hold it, otherwise UTF-16.
  UnrealBytes& string(std::string_view utf8);
  UnrealBytes& customVersions(const UnrealVersion& version);
};

}  // namespace worldcook::testing

#include "tests/writers/unreal_bytes.h"

#include <utf8.h>

#include <algorithm>

#include "worldcook/guid.h"

namespace worldcook::testing {

UnrealBytes& UnrealBytes::reals(bool doubles, std::initializer_list<double> values) {
  for (const double value : values) doubles ? put(value) : put(static_cast<float>(value));
  return *this;
}

UnrealBytes& UnrealBytes::string(std::string_view utf8) {
  if (utf8.empty()) return i32(0);
  if (std::ranges::all_of(utf8, [](unsigned char c) { return c < 0x80; })) return i32(utf8.size() + 1).raw(utf8).u8(0);
  const std::u16string wide = utf8::utf8to16(utf8) + u'\0';
  const bool latin1 = std::ranges::max(wide) < 0x100;
  i32(latin1 ? wide.size() : -wide.size());
  for (const char16_t unit : wide) latin1 ? u8(unit) : put(unit);
  return *this;
}

UnrealBytes& UnrealBytes::customVersions(const UnrealVersion& version) {
  static const Guid keys[] = {
      *parseGuid("601D1886AC644F84AA16D3DE0DEAC7D6"), *parseGuid("5B4C06B724634AF8805BBF70CDF5D0DD"),
      *parseGuid("697DD581E64F41ABAA4A51ECBEB7B628"), *parseGuid("D89B5E4224BD4D468412ACA8DF641779")};
  const std::int32_t values[] = {version.fortnite, version.season, version.main, version.release};
  i32(std::size(values) - std::ranges::count(values, -1));
  for (std::size_t i = 0; i < std::size(values); ++i) {
    if (values[i] != -1) put(keys[i]).i32(values[i]);
    if (values[i] != -1 && version.legacy > -6) string("Friendly name");
  }
  return *this;
}

}  // namespace worldcook::testing

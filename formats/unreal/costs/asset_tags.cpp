#include "formats/unreal/costs/asset_tags.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include <algorithm>

#include "formats/database/asset_types.h"

namespace worldcook::unreal {
namespace {

double positiveNumber(absl::string_view text) {
  double value = 0;
  return absl::SimpleAtod(text, &value) && value > 0 ? std::min(value, static_cast<double>(kMaxWeight)) : 0;
}

}  // namespace

AssetTags::AssetTags(const RegistryObject& object) {
  for (ByteReader in(object.values); in.remaining() > 0;) {
    const Text key = readText(in);
    tags_.emplace_back(key, readText(in));
  }
}

std::string_view AssetTags::text(std::string_view key) const {
  for (const auto& [found, value] : tags_) {
    if (found == key && value.encoding != Encoding::Utf16) return value.bytes();
  }
  return {};
}

double AssetTags::number(std::string_view key) const {
  const std::string_view value = text(key);
  return positiveNumber({value.data(), value.size()});
}

std::array<double, 3> AssetTags::sides(std::string_view key) const {
  const std::string_view value = text(key);
  std::array<double, 3> sides{};
  std::size_t count = 0;
  for (const absl::string_view side :
       absl::StrSplit(absl::string_view(value.data(), value.size()), absl::ByAnyChar("x*"))) {
    if (count < sides.size()) sides[count++] = positiveNumber(side);
  }
  return sides;
}

}  // namespace worldcook::unreal

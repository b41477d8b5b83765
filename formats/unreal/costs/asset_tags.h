#pragma once

#include <absl/container/inlined_vector.h>

#include <array>
#include <optional>
#include <string_view>

#include "formats/unreal/package/package_summary.h"

namespace worldcook::unreal {

/// The registry tags of one asset, read in one pass.
class AssetTags {
 public:
  AssetTags() = default;
  explicit AssetTags(const RegistryObject& object);

  /// Empty if there is no such tag.
  std::string_view text(std::string_view key) const;
  /// Zero unless the tag is a positive number.
  double number(std::string_view key) const;
  /// For a tag such as `512x256` or `30x40x12`. Sides that it lacks are zero.
  std::array<double, 3> sides(std::string_view key) const;

 private:
  absl::InlinedVector<std::pair<Text, Text>, 32> tags_;
};

}  // namespace worldcook::unreal

// The assets that the actors of a world need.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace worldcook {

struct Asset {
  std::string path;
  std::optional<std::uint64_t> bytes;  ///< Unset if it is not in the project.
};

struct LevelAssets {
  std::vector<std::vector<Asset>> ofKind;  ///< For each of the level's kinds, by path.
  /// If some instance streams the level whole: all that it needs, the levels inside it included, by path.
  std::vector<const Asset*> ofWholeLevel;
};

/// For each level of a world.
using WorldAssets = std::vector<LevelAssets>;

}  // namespace worldcook

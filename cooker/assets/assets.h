// Follows what a world's actors load, and weighs it.
#pragma once

#include <functional>

#include "cooker/model/world_assets.h"

namespace worldcook {

struct AssetSource {
  /// Any thread may call it.
  std::function<FoundAsset(const ScannedLevel& level, std::string_view reference)> find;
  /// For a missing asset: the end of a message that suggests another, or nothing. May be empty.
  std::function<std::string(const Asset& missing)> hint;
};

/// Reports each asset that is loaded and cannot be weighed.
WorldAssets findAssets(const ResolvedWorld& world, const AssetSource& source, Diagnostics& diagnostics);

}  // namespace worldcook

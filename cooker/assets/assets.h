// Finds the assets that actors name.
#pragma once

#include <functional>

#include "cooker/model/resolved_world.h"
#include "cooker/model/world_assets.h"

namespace worldcook {

/// Any thread may call it.
using LookUpAsset = std::function<Asset(const ScannedLevel& level, std::string_view reference)>;

WorldAssets findAssets(const ResolvedWorld& world, const LookUpAsset& lookUp);

}  // namespace worldcook

#pragma once

#include "formats/unreal/costs/asset_tags.h"
#include "formats/unreal/costs/size_estimate.h"
#include "formats/unreal/package/properties.h"

namespace worldcook::unreal {

struct TextureSize {
  Weight weight;
  std::uint32_t width = 0, height = 0;  ///< Of its largest cooked mip.
};

TextureSize estimateTexture(const AssetTags& tags, const Properties& properties, bool isCube);
/// A landscape's height map or weight map.
Weight estimateLandscapeTexture(const Properties& properties);

}  // namespace worldcook::unreal

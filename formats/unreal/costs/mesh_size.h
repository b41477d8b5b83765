#pragma once

#include "formats/unreal/costs/asset_tags.h"
#include "formats/unreal/costs/size_estimate.h"

namespace worldcook::unreal {

SizeEstimate estimateStaticMesh(const AssetTags& tags);
Weight estimateSkeletalMesh(const AssetTags& tags);
/// For a mesh of this size in the world, whatever its detail.
Weight estimateDistanceField(Vec3 size);

}  // namespace worldcook::unreal

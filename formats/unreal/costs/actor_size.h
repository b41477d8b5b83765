#pragma once

#include <span>

#include "formats/unreal/costs/size_estimate.h"
#include "formats/unreal/package/package.h"

namespace worldcook::unreal {

/// What a cooked cell has besides its actors.
constexpr std::uint64_t kCookedCellBytes = 3000;

/// The cooked size of some exports of a map, such as those of one actor.
SizeEstimate estimateExports(const Package& package, std::span<const Ref> exports);
/// The same for all of an external actor's file.
SizeEstimate estimateExternalActor(const Package& package);

}  // namespace worldcook::unreal

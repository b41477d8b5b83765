// Estimates of what Unreal's cook makes of uncooked data. docs/assets.md gives their measured error.
#pragma once

#include <algorithm>

#include "formats/level/level.h"

namespace worldcook::unreal {

/// For any numbers that a file may state.
inline Weight estimated(double bytes, double streamedBytes = 0) {
  const auto whole = [](double value) {
    return value > 0 ? static_cast<std::uint64_t>(std::min(value, static_cast<double>(kMaxWeight))) : 0;
  };
  return {whole(bytes), std::min(whole(bytes), whole(streamedBytes))};
}

/// The parts that depend on a project's settings are apart, so that what a file gave holds whatever those are.
struct SizeEstimate {
  Weight always, distanceField, nanite;

  Weight with(const ProjectSettings& project) const {
    const MeshSettings& meshes = project.meshes;
    const bool hasNanite = meshes.nanite && (meshes.shaderModel6 || project.engine == 0);
    return always + (meshes.distanceFields ? distanceField : Weight{}) + (hasNanite ? nanite : Weight{});
  }
};
WORLDCOOK_FIELDS(SizeEstimate, always, distanceField, nanite);

}  // namespace worldcook::unreal

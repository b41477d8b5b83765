// Everything in which engine versions partition differently. No stage looks at the version itself.
#pragma once

#include "formats/level/level.h"

namespace worldcook {

struct EngineRules {
  // Validation and level instances.
  bool childTakesParentSettings = false;
  bool dropsHlodWithoutStreaming = false;
  bool embeddedActorMayBeNonSpatial = false;
  bool innerGridCounts = false;  ///< If no enclosing instance names one.

  // The spatial hash.
  bool hasSwitches = false;
  bool mapOverridesSwitches = false;
  bool smallActorSwitchDisablesPartitionRule = false;
  bool hasGridOrigin = false;
  bool cellGuidHoldsCellSize = false;
  bool suffixListsLayers = false;

  // The hash set.
  bool namesEndWithLevel = false;
  bool sharesPersistentPartition = false;
  bool has2DAndOrigin = false;
  bool stepsDown = false;
  bool alwaysClipsBounds = false;
  bool hasBoundsMethod = false;
  bool unnamedSetupIsMainPartition = false;  ///< What the grid name `Partition:None` means.
};

constexpr EngineRules rulesOf(EngineMinor engine) {
  return {
      .childTakesParentSettings = engine >= 4,
      .dropsHlodWithoutStreaming = engine >= 4,
      .embeddedActorMayBeNonSpatial = engine >= 2,
      .innerGridCounts = engine == 4 || engine == 5 || engine >= 8,
      .hasSwitches = engine >= 1,
      .mapOverridesSwitches = engine >= 3,
      .smallActorSwitchDisablesPartitionRule = engine <= 2,
      .hasGridOrigin = engine >= 3,
      .cellGuidHoldsCellSize = engine >= 3,
      .suffixListsLayers = engine == 1 || engine == 2,
      .namesEndWithLevel = engine <= 4,
      .sharesPersistentPartition = engine <= 4,
      .has2DAndOrigin = engine >= 5,
      .stepsDown = engine >= 6,
      .alwaysClipsBounds = engine == 5,
      .hasBoundsMethod = engine >= 6,
      .unnamedSetupIsMainPartition = engine >= 8,
  };
}

}  // namespace worldcook

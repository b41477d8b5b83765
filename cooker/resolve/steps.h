// The steps of resolveWorld(), in order.
#pragma once

#include "cooker/model/resolved_world.h"

namespace worldcook {

WorldSettings makeWorldSettings(const ContainedWorld& contained, const WorldOptions& options, Diagnostics& diagnostics);

/// The switches that an engine uses, given the map's and the project's.
SpatialHashSwitches effectiveSwitches(const EngineRules& rules, const SpatialHashSwitches& map,
                                      const SpatialHashSwitches& project);

/// One level's validation. Levels are validated side by side, each on its own values.
struct LevelValidation {
  const WorldSettings& world;
  LayerSets& layerSets;
  const Container& container;
  bool isMain = false;
  Diagnostics& diagnostics;
};

/// Gives each actor its role and its own settings, with the fix-ups that need no other actor. `streamsWhole` tells, for
/// each level of the world, whether even an instance that asks to embed it cannot.
void assignStates(const LevelValidation& level, const std::vector<bool>& streamsWhole, ResolvedLevel& resolved);

/// Sets the references and the clusters. Gives each reference at both of its ends.
Lists joinClusters(const LevelValidation& level, ResolvedLevel& resolved);

/// Makes the members of each cluster agree, and records why each one changed, in time linear in actors and references.
void fixUp(const LevelValidation& level, const Lists& neighbours, ResolvedLevel& resolved);

/// Reports and drops the instances that close a cycle, and gives the levels that are still placed, each after all that
/// it places. Gives nothing, with an error reported, if expanding them would pass a limit.
std::optional<std::vector<std::uint32_t>> orderLevels(ResolvedWorld& world, Diagnostics& diagnostics);

}  // namespace worldcook

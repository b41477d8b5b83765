// The steps of resolveWorld(), in order.
#pragma once

#include "cooker/model/resolved_world.h"
#include "cooker/resolve/grouped_warnings.h"

namespace worldcook {

WorldSettings makeWorldSettings(const ContainedWorld& contained, const WorldOptions& options, Diagnostics& diagnostics);

/// The switches that an engine uses, given the map's and the project's.
SpatialHashSwitches effectiveSwitches(const EngineRules& rules, const SpatialHashSwitches& map,
                                      const SpatialHashSwitches& project);

struct LevelWarnings {
  GroupedWarnings general;
  /// About spatial loading, grids and data layers, which do nothing in some levels. These are then not reported.
  GroupedWarnings aboutStreaming;
  /// About grid names, which the editor checks only after an enclosing instance's has replaced them.
  GroupedWarnings aboutGridNames;
};

/// One level's validation. Levels are validated side by side, each on its own values.
struct LevelValidation {
  const WorldSettings& world;
  LayerSets& layerSets;
  const std::deque<Container>& containers;
  std::uint32_t index = 0;
  LevelWarnings& warnings;
  Diagnostics& diagnostics;
  const Container& container = containers[index];
  bool inMainWorld = belongsToMainWorld(index, container.level);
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

/// Sets the world's expansion and each level's uses. `order` is that of orderLevels().
void expandWorld(ResolvedWorld& world, const std::vector<std::uint32_t>& order, Diagnostics& diagnostics);

/// Reports actors that come to have one guid in the world.
void checkWorldGuids(const ResolvedWorld& world, Diagnostics& diagnostics);

/// Reports, once for each class, the defaults that had to be assumed and that could change the cook.
void reportAssumedDefaults(const ResolvedWorld& world, Diagnostics& diagnostics);

/// Reports the data layers that do nothing, since their actors' level streams whole.
void reportStreamedLayers(const ResolvedWorld& world, Diagnostics& diagnostics);

}  // namespace worldcook

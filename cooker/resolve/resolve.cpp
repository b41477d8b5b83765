#include "cooker/resolve/resolve.h"

#include <algorithm>

#include "cooker/resolve/steps.h"

namespace worldcook {
namespace {

void validateLevels(ResolvedWorld& world, bool keepUntagged, std::span<LevelWarnings> warnings,
                    Diagnostics& diagnostics) {
  std::vector<bool> streamsWhole;
  for (const Container& container : world.containers)
    streamsWhole.push_back(keepUntagged && container.level.facts.source == DescriptorSource::ProducedTag);
  world.resolved.resize(world.containers.size());
  world.uses.resize(world.containers.size());
  parallelFor(world.containers.size(), 1, [&](std::size_t i) {
    const LevelValidation level{world.settings, *world.layerSets, world.containers, static_cast<std::uint32_t>(i),
                                warnings[i],    diagnostics};
    ResolvedLevel& resolved = world.resolved[i];
    assignStates(level, streamsWhole, resolved);
    fixUp(level, joinClusters(level, resolved), resolved);
    std::ranges::stable_sort(resolved.reasons, {}, &Reason::actor);
  });
}

void reportWarnings(const ResolvedWorld& world, std::span<const LevelWarnings> warnings, Diagnostics& diagnostics) {
  std::vector<bool> inCells(world.containers.size()), keepsOwnGrids(world.containers.size());
  for (const Instance& instance : world.expansion.instances) {
    inCells[instance.level] = true;
    if (instance.parent == kNone || instance.streaming.grid == kDefaultGrid) keepsOwnGrids[instance.level] = true;
  }
  for (std::size_t i = 0; i < warnings.size(); ++i) {
    const Container& container = world.containers[i];
    warnings[i].general.report(container, diagnostics);
    if (world.settings.partitioned && inCells[i]) warnings[i].aboutStreaming.report(container, diagnostics);
    if (world.settings.partitioned && keepsOwnGrids[i]) warnings[i].aboutGridNames.report(container, diagnostics);
    if (const LevelSettings& settings = container.level.facts.settings;
        i != 0 && (!settings.sublevels.empty() || settings.worldComposition)) {
      diagnostics.warn("nested-sublevels", {container.level.file},
                       "its own classic sublevels are left out, since only the main map's count; add them there");
    }
  }
  reportAssumedDefaults(world, diagnostics);
  reportStreamedLayers(world, diagnostics);
}

}  // namespace

std::optional<ResolvedWorld> resolveWorld(ContainedWorld contained, const WorldOptions& options,
                                          Diagnostics& diagnostics) {
  WorldSettings settings = makeWorldSettings(contained, options, diagnostics);
  ResolvedWorld world{std::move(contained.containers), std::move(contained.sublevels), std::move(settings)};
  std::vector<LevelWarnings> warnings(world.containers.size());
  validateLevels(world, options.keepUntagged, warnings, diagnostics);
  const auto order = orderLevels(world, diagnostics);
  if (!order) return std::nullopt;
  expandWorld(world, *order, diagnostics);
  checkWorldGuids(world, diagnostics);
  reportWarnings(world, warnings, diagnostics);
  return world;
}

}  // namespace worldcook

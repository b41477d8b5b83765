#include "cooker/resolve/resolve.h"

#include <fmt/format.h>

#include <utility>

#include "cooker/resolve/steps.h"
#include "formats/core/limits.h"
#include "formats/core/measures.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

Transform pivotOf(const Container& container) {
  return {.location = container.level.facts.settings.pivotOffset};
}

void validateLevels(ResolvedWorld& world, bool keepUntagged, Diagnostics& diagnostics) {
  std::vector<bool> streamsWhole;
  for (const Container& container : world.containers)
    streamsWhole.push_back(keepUntagged && container.level.facts.source == DescriptorSource::ProducedTag);
  world.resolved.resize(world.containers.size());
  world.uses.resize(world.containers.size());
  parallelFor(world.containers.size(), 1, [&](std::size_t i) {
    const LevelValidation level{world.settings, *world.layerSets, world.containers[i], i == 0, diagnostics};
    ResolvedLevel& resolved = world.resolved[i];
    assignStates(level, streamsWhole, resolved);
    fixUp(level, joinClusters(level, resolved), resolved);
    std::ranges::stable_sort(resolved.reasons, {}, &Reason::actor);
    if (!level.isMain && !level.container.level.facts.settings.sublevels.empty()) {
      diagnostics.warn("nested-sublevels", {level.container.level.file},
                       "its own classic sublevels are left out, since only the main map's count; add them there");
    }
  });
}

// Inner levels come first, so their bounds are known. A streamed instance stands for its whole level.
void measureLevel(ResolvedWorld& world, std::uint32_t level, Diagnostics& diagnostics) {
  Container& container = world.containers[level];
  ResolvedLevel& resolved = world.resolved[level];
  for (const std::uint32_t index : resolved.instances) {
    ContainedActor& actor = container.actors[index];
    const std::uint32_t innerLevel = container.kindOf(index).instancedLevel;
    const Container& inner = world.containers[innerLevel];
    const Box& saved = inner.level.facts.settings.bounds;
    const Transform& transform = actor.pose->transform;
    Box bounds =
        transformBox(compose(transform, pivotOf(inner)), saved.empty() ? world.resolved[innerLevel].bounds : saved);
    if (resolved.states[index].role == Role::EmbeddedInstance) {
      resolved.bounds.add(bounds);
      continue;
    }
    // The editor keeps an instance's saved box where its level has none.
    const bool editorSavedBounds = !container.level.format.writtenByHand && !actor.pose->bounds.empty() &&
                                   container.level.facts.source != DescriptorSource::ProducedTag;
    if (saved.empty() && editorSavedBounds) continue;
    if (!withinLimits(bounds)) reportOutOfRange(container.placeOf(index), diagnostics);
    if (bounds.empty() || !withinLimits(bounds)) bounds = Box::around(transform.location, {});
    actor.pose = &container.poses.emplace_back(Pose{transform, bounds});
  }
  if (level == 0) return;
  for (const std::uint32_t actor : resolved.clusters.items) resolved.bounds.add(container.actors[actor].pose->bounds);
}

struct Expander {
  ResolvedWorld& world;
  Diagnostics& diagnostics;
  Expansion expansion;

  void embed(std::uint32_t parentIndex, Instance child, const Guid& guid) {
    const Instance& parent = expansion.instances[parentIndex];
    const auto index = static_cast<std::uint32_t>(expansion.instances.size());
    child.parent = parentIndex;
    child.id = combine(parent.id, guid);
    child.transform = compose(parent.transform, child.transform);
    child.streaming = world.inherit(parent, child.streaming);
    const bool outermost = parentIndex == 0;
    child.spatialFrom = outermost || child.streaming.spatial != parent.streaming.spatial ? index : parent.spatialFrom;
    child.gridFrom = outermost || child.streaming.grid != parent.streaming.grid ? index : parent.gridFrom;
    if (withinLimits(child.transform)) return add(child);
    const Container& container = world.containerOf(parent);
    reportOutOfRange(child.actor == kNone ? Place{container.level.file} : container.placeOf(child.actor), diagnostics);
  }

  void add(Instance instance) {
    const auto index = static_cast<std::uint32_t>(expansion.instances.size());
    const Container& container = world.containerOf(instance);
    const ResolvedLevel& resolved = world.resolved[instance.level];
    instance.firstCluster = std::exchange(expansion.clusterCount, expansion.clusterCount + resolved.clusters.size());
    instance.firstActor = std::exchange(expansion.actorCount, expansion.actorCount + container.actors.size());
    expansion.instances.push_back(instance);
    for (const std::uint32_t actor : resolved.instances) {
      const std::uint32_t level = container.kindOf(actor).instancedLevel;
      const Container& inner = world.containers[level];
      LevelUse& use = world.uses[level];
      if (resolved.states[actor].role == Role::StreamedInstance) {
        ++use.streamed;
        continue;
      }
      ++use.embedded;
      use.editorStreamsWhole = inner.level.facts.source == DescriptorSource::ProducedTag;
      embed(index,
            {.level = level,
             .actor = actor,
             .transform = compose(container.actors[actor].pose->transform, pivotOf(inner)),
             .streaming = resolved.states[actor].streaming},
            container.actors[actor].guid);
    }
  }

  void addSublevels() {
    const std::vector<Sublevel>& sublevels = world.containers[0].level.facts.settings.sublevels;
    std::map<std::uint32_t, int> timesListed;
    for (std::size_t i = 0; i < sublevels.size(); ++i) {
      const std::uint32_t level = world.sublevels[i], layer = world.settings.sublevelLayers[i];
      if (level == kNone) continue;
      ++world.uses[level].embedded;
      const std::string key = fmt::format("{} {}", foldCase(sublevels[i].level), timesListed[level]++);
      const Streaming streaming{layer == kNone ? kNoLayers : world.layerSets->numberOf({layer}), kDefaultGrid,
                                world.settings.partition.streamingEnabled};
      embed(0, {.level = level, .transform = sublevels[i].transform, .streaming = streaming},
            std::bit_cast<Guid>(hash128(key)));
    }
  }
};

}  // namespace

std::optional<ResolvedWorld> resolveWorld(ContainedWorld contained, const WorldOptions& options,
                                          Diagnostics& diagnostics) {
  WorldSettings settings = makeWorldSettings(contained, options, diagnostics);
  ResolvedWorld world{std::move(contained.containers), std::move(contained.sublevels), std::move(settings)};
  validateLevels(world, options.keepUntagged, diagnostics);

  const auto order = orderLevels(world, diagnostics);
  if (!order) return std::nullopt;
  for (const std::uint32_t level : *order) measureLevel(world, level, diagnostics);

  Expander main{world, diagnostics};
  main.add({});
  main.addSublevels();
  world.expansion = std::move(main.expansion);
  // Outer levels first, since expanding one may find that it streams another.
  for (auto level = order->rbegin(); level != order->rend(); ++level) {
    if (world.uses[*level].streamed == 0) continue;
    Expander whole{world, diagnostics};
    whole.add({.level = *level, .transform = pivotOf(world.containers[*level])});
    world.uses[*level].whole = std::move(whole.expansion);
  }
  return world;
}

}  // namespace worldcook

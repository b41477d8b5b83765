#include "cooker/resolve/world.h"

#include <fmt/format.h>

#include <utility>

#include "cooker/contain/poses.h"
#include "cooker/resolve/level_graph.h"
#include "formats/core/limits.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

Transform pivotOf(const Container& container) {
  return {.location = container.level.facts.settings.pivotOffset};
}

// Inner levels come first, so their bounds are known. A streamed instance stands for its whole level.
void measureLevel(ResolvedWorld& world, std::uint32_t level, Diagnostics& diagnostics) {
  Container& container = world.levels.containers[level];
  ResolvedLevel& resolved = world.resolved[level];
  for (const std::uint32_t index : resolved.instances) {
    ContainedActor& actor = container.actors[index];
    const std::uint32_t innerLevel = container.kindOf(index).instancedLevel;
    const Container& inner = world.levels.containers[innerLevel];
    const Box& saved = inner.level.facts.settings.bounds;
    const Transform& transform = actor.pose->transform;
    Box bounds =
        transformBox(compose(transform, pivotOf(inner)), saved.empty() ? world.resolved[innerLevel].bounds : saved);
    if (resolved.states[index].role == Role::EmbeddedInstance) {
      resolved.bounds.add(bounds);
      continue;
    }
    // The editor keeps an instance's saved box where its level has none.
    const bool editorSavedBounds = !container.level.namesAreTyped && actor.hasBounds &&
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
      const Container& inner = world.levels.containers[level];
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
    const std::vector<Sublevel>& sublevels = world.levels.containers[0].level.facts.settings.sublevels;
    std::map<std::uint32_t, int> timesListed;
    for (std::size_t i = 0; i < sublevels.size(); ++i) {
      const std::uint32_t level = world.levels.sublevels[i], layer = world.settings.sublevelLayers[i];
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

void reportOutOfRange(Place place, Diagnostics& diagnostics) {
  diagnostics.error("invalid-transform", std::move(place),
                    fmt::format("a level instance's transform takes it past the limit of {:g} cm; correct the "
                                "instance's location or scale",
                                kMaxCoordinate));
}

Guid guidIn(const Instance& instance, const Guid& guid) {
  return instance.parent == kNone ? guid : combine(instance.id, guid);
}

Streaming ResolvedWorld::inherit(const Instance& instance, const Streaming& own) const {
  if (instance.parent == kNone) return own;
  const Streaming& outer = instance.streaming;
  return {layerSets->unite(outer.layers, own.layers),
          outer.grid == kDefaultGrid && settings.rules.innerGridCounts ? own.grid : outer.grid,
          outer.spatial && (own.spatial || !settings.rules.embeddedActorMayBeNonSpatial)};
}

std::optional<ResolvedWorld> resolveWorld(Levels levels, WorldSettings settings, Project& project, bool keepUntagged,
                                          Diagnostics& diagnostics) {
  ResolvedWorld world{std::move(levels), std::move(settings)};
  const std::size_t levelCount = world.levels.containers.size();
  world.resolved.resize(levelCount);
  world.uses.resize(levelCount);
  const ResolveContext context{world.settings, world.levels, *world.layerSets, project, keepUntagged, diagnostics};
  parallelFor(levelCount, 1,
              [&](std::size_t i) { world.resolved[i] = resolveLevel(context, static_cast<std::uint32_t>(i)); });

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
    whole.add({.level = *level, .transform = pivotOf(world.levels.containers[*level])});
    world.uses[*level].whole = std::move(whole.expansion);
  }
  return world;
}

}  // namespace worldcook

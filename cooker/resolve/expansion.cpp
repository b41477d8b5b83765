// From level instances to the placements of levels.
#include <fmt/format.h>

#include <bit>

#include "cooker/resolve/actor_filters.h"
#include "cooker/resolve/steps.h"
#include "formats/core/measures.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

Transform pivotOf(const Container& container) {
  return {.location = container.level.facts.settings.pivotOffset};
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
  if (world.isInMainWorld(level)) return;
  for (const std::uint32_t actor : resolved.clusters.items) resolved.bounds.add(container.actors[actor].pose->bounds);
}

struct Expander {
  ResolvedWorld& world;
  Diagnostics& diagnostics;
  FilterStack* filters = nullptr;  // Null in a level that streams whole, which the editor does not filter.
  Expansion expansion;

  std::uint32_t append(Instance instance) {
    instance.firstCluster =
        std::exchange(expansion.clusterCount, expansion.clusterCount + world.clustersOf(instance).size());
    instance.firstActor =
        std::exchange(expansion.actorCount, expansion.actorCount + world.containerOf(instance).actors.size());
    expansion.instances.push_back(instance);
    return static_cast<std::uint32_t>(expansion.instances.size() - 1);
  }

  void addRoot(std::uint32_t level, const Transform& transform) {
    append({.level = level, .transform = transform});
    ++expansion.rootCount;
  }

  void embed(std::uint32_t parentIndex, Instance child, const Guid& guid) {
    const Instance& parent = expansion.instances[parentIndex];
    const auto index = static_cast<std::uint32_t>(expansion.instances.size());
    ++world.uses[child.level].embedded;
    child.parent = parentIndex;
    child.id = combine(parent.id, guid);
    child.transform = compose(parent.transform, child.transform);
    child.streaming = world.inherit(parent, child.streaming);
    const bool outermost = parent.parent == kNone;
    child.spatialFrom = outermost || child.streaming.spatial != parent.streaming.spatial ? index : parent.spatialFrom;
    child.gridFrom = outermost || child.streaming.grid != parent.streaming.grid ? index : parent.gridFrom;
    if (withinLimits(child.transform)) return expand(append(child));
    const Container& container = world.containerOf(parent);
    reportOutOfRange(child.actor == kNone ? Place{container.level.file} : container.placeOf(child.actor), diagnostics);
  }

  void expand(std::uint32_t index) {
    const Instance instance = expansion.instances[index];
    const Container& container = world.containerOf(instance);
    const ResolvedLevel& resolved = world.resolved[instance.level];
    for (const std::uint32_t actor : resolved.instances) {
      const std::uint32_t level = container.kindOf(actor).instancedLevel;
      const Container& inner = world.containers[level];
      if (resolved.states[actor].role == Role::StreamedInstance) {
        world.uses[level].streamed += !instance.filtered || !instance.filtered->dropped[actor];
        continue;
      }
      world.uses[level].editorStreamsWhole = inner.level.facts.source == DescriptorSource::ProducedTag;
      if (filters) filters->push(container.actors[actor].guid, container.kindOf(actor).settings());
      embed(index,
            {.level = level,
             .actor = actor,
             .transform = compose(container.actors[actor].pose->transform, pivotOf(inner)),
             .streaming = resolved.states[actor].streaming,
             .filtered = filters ? filters->apply(level) : nullptr},
            container.actors[actor].guid);
      if (filters) filters->pop();
    }
  }

  void addSublevels() {
    std::map<std::uint32_t, int> timesListed;
    for (std::size_t i = 0; i < world.sublevels.size(); ++i) {
      const auto& [sublevel, level] = world.sublevels[i];
      if (level == kNone) continue;
      const std::uint32_t layer = world.settings.sublevelLayers[i];
      const std::string key = fmt::format("{} {}", foldCase(sublevel.level), timesListed[level]++);
      const Streaming streaming{layer == kNone ? kNoLayers : world.layerSets->numberOf({layer}), kDefaultGrid,
                                world.settings.partition.streamingEnabled};
      embed(0, {.level = level, .transform = sublevel.transform, .streaming = streaming},
            std::bit_cast<Guid>(hash128(key)));
    }
  }
};

}  // namespace

void expandWorld(ResolvedWorld& world, const std::vector<std::uint32_t>& order, Diagnostics& diagnostics) {
  for (const std::uint32_t level : order) measureLevel(world, level, diagnostics);

  FilterStack filters(world, diagnostics);
  Expander main{world, diagnostics, &filters};
  for (std::uint32_t level = 0; level < world.containers.size() && world.isInMainWorld(level); ++level)
    main.addRoot(level, {});
  for (std::uint32_t root = 0; root < main.expansion.rootCount; ++root) main.expand(root);
  main.addSublevels();
  world.expansion = std::move(main.expansion);

  // Outer levels first, since expanding one may find that it streams another.
  for (auto level = order.rbegin(); level != order.rend(); ++level) {
    if (world.uses[*level].streamed == 0) continue;
    Expander whole{world, diagnostics};
    whole.addRoot(*level, pivotOf(world.containers[*level]));
    whole.expand(0);
    world.uses[*level].whole = std::move(whole.expansion);
  }
}

}  // namespace worldcook

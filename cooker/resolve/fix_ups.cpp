// The editor repeats its pairwise fixes until nothing changes. A fix only ever makes an actor non-spatial, takes its
// layers, or puts it on the default grid. So a cluster that disagrees anywhere ends with that value throughout.
#include "cooker/resolve/steps.h"

#include <fmt/format.h>

#include <utility>

namespace worldcook {
namespace {

struct FixUps {
  const LevelValidation& level;
  const Container& container;
  const Lists& neighbours;
  ResolvedLevel& resolved;

  Streaming& streamingOf(std::uint32_t actor) const { return resolved.states[actor].streaming; }
  std::string_view nameOf(std::uint32_t actor) const { return container.actors[actor].record->displayName(); }
  std::string layersOf(const Streaming& streaming) const {
    return level.layerSets.namesOf(streaming.layers, level.world.layers);
  }
  // Naming the first grid and naming none are the same.
  static int gridOf(const Streaming& streaming) { return std::max<int>(streaming.grid, 0); }

  // An instance that is in no cluster follows its parent last, when the parent's settings are final.
  void followParents(bool inClusters) const {
    std::vector<Reason> attached;
    for (const std::uint32_t actor : container.parentsFirst) {
      const std::uint32_t parent = container.actors[actor].parent;
      const ActorState& state = resolved.states[actor];
      if (state.role == Role::Dropped || state.getsCell != inClusters || !resolved.states[parent].getsCell) continue;
      const Streaming before = std::exchange(streamingOf(actor), streamingOf(parent)), after = streamingOf(actor);
      std::vector<std::string_view> changed;
      if (before.spatial != after.spatial) changed.emplace_back("spatial");
      if (gridOf(before) != gridOf(after)) changed.emplace_back("grid");
      if (before.layers != after.layers) changed.emplace_back("layers");
      if (changed.empty()) continue;
      attached.push_back({actor, ReasonCode::Attached, parent, fmt::format("{}", fmt::join(changed, ","))});
    }
    // What made a child non-spatial is no reason any more once its parent has overruled it.
    std::erase_if(resolved.reasons, [&](const Reason& reason) {
      return reason.code <= ReasonCode::NoBounds && streamingOf(reason.actor).spatial;
    });
    resolved.reasons.insert(resolved.reasons.end(), attached.begin(), attached.end());
  }

  std::vector<std::uint32_t> referencedByMap() const {
    const LevelSettings& map = container.level.facts.settings;
    std::vector<std::uint32_t> actors;
    for (const Guid& guid : map.referencedActors) actors.push_back(container.find(guid));
    for (std::uint32_t i = 0; i < container.actors.size() && !map.scriptActors.empty(); ++i) {
      if (std::ranges::binary_search(map.scriptActors, container.actors[i].record->name)) actors.push_back(i);
    }
    return actors;
  }

  void obeyMapReferences() const {
    for (const std::uint32_t actor : referencedByMap()) {
      if (actor == kNone || !resolved.states[actor].getsCell) continue;
      const auto change = [&](const char* detail, std::string_view outcome) {
        resolved.reasons.push_back({actor, ReasonCode::MapReference, kNone, detail});
        level.warnings.aboutStreaming.add("map-reference", detail, actor,
                                          fmt::format("the map or its level script refers to it, so it {}", outcome));
      };
      if (std::exchange(streamingOf(actor).spatial, false)) change("spatial", "is not spatially loaded");
      if (std::exchange(streamingOf(actor).layers, kNoLayers) != kNoLayers) change("layers", "loses its data layers");
    }
  }

  // `valueOf` gives a setting as a number that is 0 for the plain value. `reset` sets that value and gives the
  // reason's detail. `describe` words a disagreement. Spreading breadth first makes the recorded chains short.
  template <class ValueOf, class Reset, class Describe>
  void spread(ReasonCode code, const char* warning, ValueOf valueOf, Reset reset, Describe describe) const {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> queue;
    for (std::size_t cluster = 0; cluster < resolved.clusters.size(); ++cluster) {
      for (const std::uint32_t from : resolved.clusters[cluster]) {
        bool reported = false;
        for (const std::uint32_t to : resolved.references[from]) {
          if (valueOf(streamingOf(from)) == valueOf(streamingOf(to))) continue;
          if (!std::exchange(reported, true))
            level.warnings.aboutStreaming.add(warning, std::to_string(cluster), from, describe(from, to), 1,
                                              toString(level.container.actors[from].guid));
          queue.emplace_back(from, to);
          queue.emplace_back(to, from);
        }
      }
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const auto [actor, cause] = queue[next];
      if (valueOf(streamingOf(actor)) == 0) continue;
      resolved.reasons.push_back({actor, code, cause, reset(streamingOf(actor))});
      for (const std::uint32_t other : neighbours[actor]) queue.emplace_back(other, actor);
    }
  }

  void agreeOnSpatial() const {
    spread(
        ReasonCode::ReferenceSpatial, "spatial-mismatch", [](const Streaming& s) { return s.spatial ? 1 : 0; },
        [](Streaming& s) {
          s.spatial = false;
          return std::string();
        },
        [&](std::uint32_t from, std::uint32_t to) {
          return fmt::format(
              "refers to {}, but only {} is spatially loaded, so neither is; remove the reference, or "
              "give both the same setting",
              nameOf(to), nameOf(streamingOf(from).spatial ? from : to));
        });
  }

  void agreeOnLayers() const {
    spread(
        ReasonCode::ReferenceLayers, "layer-mismatch", [](const Streaming& s) { return s.layers; },
        [&](Streaming& s) { return layersOf(Streaming{std::exchange(s.layers, kNoLayers)}); },
        [&](std::uint32_t from, std::uint32_t to) {
          return fmt::format(
              "is on the data layers {{{}}} and refers to {} on {{{}}}, so both lose them; remove the "
              "reference, or put both on the same layers",
              layersOf(streamingOf(from)), nameOf(to), layersOf(streamingOf(to)));
        });
  }

  void agreeOnGrid() const {
    const auto gridName = [&](const Streaming& s) { return level.world.grid(s.grid).actorKey; };
    spread(
        ReasonCode::ReferenceGrid, "grid-mismatch", gridOf,
        [&](Streaming& s) { return gridName({.grid = std::exchange(s.grid, kDefaultGrid)}); },
        [&](std::uint32_t from, std::uint32_t to) {
          return fmt::format(
              "is on the grid {} and refers to {} on {}, so both go to the default grid; remove the "
              "reference, or put both on one grid",
              gridName(streamingOf(from)), nameOf(to), gridName(streamingOf(to)));
        });
  }
};

}  // namespace

void fixUp(const LevelValidation& level, const Lists& neighbours, ResolvedLevel& resolved) {
  const FixUps fixUps{level, level.container, neighbours, resolved};
  const bool followsParents = level.world.rules.childTakesParentSettings;
  if (followsParents) fixUps.followParents(true);
  if (level.index == 0) fixUps.obeyMapReferences();
  if (!resolved.references.items.empty()) {
    fixUps.agreeOnSpatial();
    fixUps.agreeOnLayers();
    fixUps.agreeOnGrid();
  }
  if (followsParents) fixUps.followParents(false);
  for (ActorState& state : resolved.states)
    state.streaming.layers = level.layerSets.unite(state.streaming.layers, state.external);
}

}  // namespace worldcook

// Warnings that need the whole world, since a setting matters only where its level ends up.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text/units.h"
#include "cooker/resolve/steps.h"

namespace worldcook {
namespace {

bool couldChangeCook(const ResolvedWorld& world, std::uint32_t level, const Assumption& assumption) {
  const bool streams = world.settings.partitioned && world.settings.partition.streamingEnabled;
  return assumption.editorOnly ||
         (assumption.mainWorldOnly && !world.isInMainWorld(level) && !world.containers[level].level.isSublevel) ||
         (assumption.streaming && streams);
}

// For each level that streams whole, the layer sets of the instances that stream it.
std::map<std::uint32_t, std::set<LayerSet>> layersOfStreamedInstances(const ResolvedWorld& world) {
  std::map<std::uint32_t, std::set<LayerSet>> layers;
  const auto addFrom = [&](const Expansion& expansion) {
    for (const Instance& instance : expansion.instances) {
      const ResolvedLevel& resolved = world.resolved[instance.level];
      for (const std::uint32_t actor : resolved.instances) {
        if (resolved.states[actor].role != Role::StreamedInstance) continue;
        layers[world.containerOf(instance).kindOf(actor).instancedLevel].insert(
            world.inherit(instance, resolved.states[actor].streaming).layers);
      }
    }
  };
  addFrom(world.expansion);
  for (const LevelUse& use : world.uses) {
    if (use.whole) addFrom(*use.whole);
  }
  return layers;
}

}  // namespace

void reportAssumedDefaults(const ResolvedWorld& world, Diagnostics& diagnostics) {
  std::map<std::pair<std::string, std::string>, std::size_t> counts;
  for (std::uint32_t level = 0; level < world.containers.size(); ++level) {
    const Container& container = world.containers[level];
    for (std::uint32_t actor = 0; actor < container.actors.size(); ++actor) {
      for (const Assumption& assumption : container.kindOf(actor).actorClass->assumptions) {
        // A dropped actor counts if it may have been dropped by mistake.
        const bool matters = world.resolved[level].states[actor].role != Role::Dropped || assumption.editorOnly;
        if (matters && couldChangeCook(world, level, assumption)) ++counts[{assumption.className, assumption.cause}];
      }
    }
  }
  for (const auto& [assumption, count] : counts) {
    diagnostics.warn(
        "assumed-defaults", {world.containers[0].level.file},
        fmt::format("the defaults of class {} were assumed for {}, since {}; confirm them in worldcook.json, or say "
                    "there if its actors are not spatially loaded or are editor-only",
                    assumption.first, counted(count, "actor"), assumption.second),
        assumption.first);
  }
}

void reportStreamedLayers(const ResolvedWorld& world, Diagnostics& diagnostics) {
  for (const auto& streamed : layersOfStreamedInstances(world)) {
    const std::optional<Expansion>& whole = world.uses[streamed.first].whole;
    if (!whole) continue;
    std::map<LayerSet, std::size_t> counts;
    for (const Instance& instance : whole->instances) {
      const ResolvedLevel& resolved = world.resolved[instance.level];
      for (const std::uint32_t actor : resolved.clusters.items)
        ++counts[world.inherit(instance, resolved.states[actor].streaming).layers];
    }
    counts.erase(kNoLayers);
    LayerSet ignored = kNoLayers;
    std::size_t actors = 0;
    for (const auto& entry : counts) {
      if (std::ranges::all_of(streamed.second, [&](LayerSet ofInstance) { return ofInstance == entry.first; }))
        continue;
      ignored = world.layerSets->unite(ignored, entry.first);
      actors += entry.second;
    }
    if (actors == 0) continue;
    diagnostics.warn("streamed-layers", {world.containers[streamed.first].level.file},
                     fmt::format("the level streams whole, so the data layers of {} in it ({}) have no effect; embed "
                                 "the level, or put its instances on those layers instead",
                                 counted(actors, "actor"), world.layerSets->namesOf(ignored, world.settings.layers)));
  }
}

}  // namespace worldcook

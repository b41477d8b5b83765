#include "cooker/resolve/actor_filters.h"

#include <fmt/format.h>

#include <algorithm>

#include "cooker/resolve/grouped_warnings.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

bool isKeyOf(const LayerDefinition& layer, std::string_view key) {
  return sameName(layer.asset, key) || sameName(layer.instanceName, key);
}

// True if the kind is on some filterable layer of its level, and on no included one.
bool isFilteredOut(const ScannedLevel& level, const LevelKind& kind, const std::vector<bool>& excluded) {
  bool anyExcluded = false;
  for (const LayerUse& use : kind.actorClass->layers) {
    for (std::size_t i = 0; i < level.layers.size(); ++i) {
      if (!level.layers[i].filterable || !isKeyOf(level.layers[i], use.key)) continue;
      if (!excluded[i]) return false;
      anyExcluded = true;
    }
  }
  return anyExcluded;
}

void keepWhatIsReferredTo(const Container& container, const Lists& references, std::vector<bool>& dropped,
                          Diagnostics& diagnostics) {
  GroupedWarnings warnings;
  std::vector<std::uint32_t> kept;
  for (std::uint32_t actor = 0; actor < dropped.size(); ++actor) {
    if (!dropped[actor]) kept.push_back(actor);
  }
  for (std::size_t next = 0; next < kept.size(); ++next) {
    const std::uint32_t from = kept[next];
    for (const std::uint32_t target : references[from]) {
      if (!dropped[target]) continue;
      dropped[target] = false;
      kept.push_back(target);
      warnings.add(
          "filtered-reference", "", target,
          fmt::format(
              "an instance's actor filter leaves it out, but it is kept, since {} refers to it; remove the reference",
              container.actors[from].record->displayName()));
    }
  }
  warnings.report(container, diagnostics);
}

FilteredLevel filterLevel(const Container& container, const ResolvedLevel& resolved, const std::vector<bool>& excluded,
                          Diagnostics& diagnostics) {
  std::vector<bool> droppedKinds;
  for (const LevelKind& kind : container.level.kinds)
    droppedKinds.push_back(isFilteredOut(container.level, kind, excluded));
  FilteredLevel filtered;
  for (const ContainedActor& actor : container.actors) filtered.dropped.push_back(droppedKinds[actor.kind]);
  keepWhatIsReferredTo(container, resolved.references, filtered.dropped, diagnostics);

  // A cluster is not split by losing members.
  Lists& clusters = filtered.clusters;
  for (std::size_t i = 0; i < resolved.clusters.size(); ++i) {
    std::ranges::copy_if(resolved.clusters[i], std::back_inserter(clusters.items),
                         [&](std::uint32_t actor) { return !filtered.dropped[actor]; });
    if (clusters.items.size() > clusters.starts.back()) clusters.endList();
  }
  return filtered;
}

}  // namespace

bool FilterStack::includes(const LayerDefinition& layer) const {
  // The outermost instance that has a say wins.
  for (auto outer = stack_.begin(); outer != stack_.end(); ++outer) {
    if (!outer->settings->actorFilter) continue;
    for (const FilterEntry& entry : *outer->settings->actorFilter) {
      const bool leadsHere =
          std::ranges::equal(entry.instances, std::span(outer + 1, stack_.end()), {}, {}, &Entry::instance);
      if (leadsHere && isKeyOf(layer, entry.layer)) return entry.included;
    }
  }
  return layer.includedByDefault;
}

const FilteredLevel* FilterStack::apply(std::uint32_t level) {
  const Container& container = world_.containers[level];
  std::vector<bool> excluded;
  for (const LayerDefinition& layer : container.level.layers) excluded.push_back(layer.filterable && !includes(layer));
  if (std::find(excluded.begin(), excluded.end(), true) == excluded.end()) return nullptr;
  const FilteredLevel*& filtered = known_[{level, excluded}];
  if (!filtered)
    filtered =
        &world_.filteredLevels.emplace_back(filterLevel(container, world_.resolved[level], excluded, diagnostics_));
  return filtered;
}

}  // namespace worldcook

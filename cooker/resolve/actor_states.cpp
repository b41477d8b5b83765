#include "cooker/resolve/steps.h"

#include <fmt/format.h>

#include "base/text/units.h"
#include "formats/core/names.h"
#include "formats/level/suggest.h"

namespace worldcook {
namespace {

struct Problem {
  std::string code, message;
  bool isUnknownName = false;
};

// All actors of a kind start alike, so this is worked out once for each.
struct KindState {
  ActorState state;
  std::vector<Reason> reasons;
  std::vector<Problem> problems;
  std::uint32_t firstActor = kNone, actorCount = 0;
};

Role roleOf(const LevelValidation& level, const LevelKind& kind, const std::vector<bool>& streamsWhole) {
  const ActorSettings& settings = kind.settings();
  const WorldSettings& world = level.world;
  if (settings.editorOnly == true || (!level.isMain && settings.mainWorldOnly == true) ||
      (kind.actorClass->hlod && !world.partition.streamingEnabled && world.rules.dropsHlodWithoutStreaming)) {
    return Role::Dropped;
  }
  if (!kind.isInstance()) return Role::Placed;
  if (kind.instancedLevel == kNone) return Role::Dropped;
  const bool streamed = settings.instanceMode == InstanceMode::Streamed || streamsWhole[kind.instancedLevel];
  return streamed ? Role::StreamedInstance : Role::EmbeddedInstance;
}

void assignGrid(const WorldSettings& world, const LevelKind& kind, KindState& result) {
  const std::string name = kind.settings().grid.value_or("");
  const std::optional<std::int16_t> grid = world.findGrid(name);
  if (world.partition.streamingEnabled) result.state.streaming.grid = grid.value_or(kDefaultGrid);
  if (grid) return;
  result.reasons.push_back({.code = ReasonCode::UnknownGrid, .detail = name});
  result.problems.push_back(
      {"unknown-grid",
       fmt::format("names the grid \"{}\", which the world does not have{}", name, didYouMean(name, world.gridNames())),
       true});
}

void assignLayers(const LevelValidation& level, const LevelKind& kind, KindState& result) {
  const DataLayers& known = level.world.layers;
  std::vector<std::uint32_t> layers;
  for (const auto& [entry, key] : kind.actorClass->layers) {
    const auto found = known.byFoldedEntry.find(foldCase(key));
    if (found != known.byFoldedEntry.end()) {
      if (known.layers[found->second].runtime) layers.push_back(found->second);
      continue;
    }
    result.reasons.push_back({.code = ReasonCode::UnknownLayer, .detail = entry});
    result.problems.push_back({"unknown-layer",
                               fmt::format("names the data layer \"{}\", which the world does not have{}", entry,
                                           didYouMean(entry, known.instanceNames)),
                               true});
  }
  const LayerSet set = level.layerSets.numberOf(layers);
  const auto differs = [&](std::uint32_t layer) {
    return known.layers[layer].loadFilter != known.layers[layers[0]].loadFilter;
  };
  if (std::ranges::none_of(layers, differs)) {
    result.state.streaming.layers = set;
    return;
  }
  const std::string names = level.layerSets.namesOf(set, known);
  result.reasons.push_back({.code = ReasonCode::MixedLoadFilters, .detail = names});
  result.problems.push_back(
      {"mixed-load-filters",
       fmt::format("its data layers {} have different load filters, so it loses them all", names)});
}

void noteUnverifiedFeatures(const ActorSettings& settings, KindState& result) {
  const auto note = [&](const char* code, std::string_view what) {
    result.problems.push_back(
        {code, fmt::format("{}: all actors are kept as saved, and the editor's cells may differ", what)});
  };
  if (settings.hasActorFilter == true) note("actor-filter", "its actor filter is not applied");
  if (settings.hasPropertyOverrides) note("property-overrides", "its property overrides are not applied");
  if (settings.contentBundle.value_or(Guid{})) note("content-bundle", "its content bundle gets no cells of its own");
}

KindState stateOfKind(const LevelValidation& level, const LevelKind& kind, const std::vector<bool>& streamsWhole) {
  KindState result{{.role = roleOf(level, kind, streamsWhole)}};
  if (result.state.role == Role::Dropped) return result;
  const WorldSettings& world = level.world;
  if (!world.partition.streamingEnabled) {
    result.reasons.push_back({.code = ReasonCode::StreamingDisabled});
  } else if (kind.settings().spatiallyLoaded == false) {
    const bool fromClass = kind.actorClass->spatialFromClass;
    result.reasons.push_back({.code = fromClass ? ReasonCode::ClassNonSpatial : ReasonCode::SetNonSpatial,
                              .detail = fromClass ? kind.actorClass->name() : ""});
  }
  result.state.streaming.spatial = result.reasons.empty();
  assignGrid(world, kind, result);
  assignLayers(level, kind, result);
  if (kind.isInstance() || !kind.settings().instancedLevel) noteUnverifiedFeatures(kind.settings(), result);
  return result;
}

void report(const LevelValidation& level, std::uint32_t actor, const KindState& kind) {
  const Container& container = level.container;
  for (const Problem& problem : kind.problems) {
    if (problem.isUnknownName && container.level.format.writtenByHand) {
      level.diagnostics.error(problem.code, container.placeOf(actor), problem.message);
    } else if (actor == kind.firstActor) {
      const std::string others =
          kind.actorCount > 1 ? fmt::format(" (and {} like it)", counted(kind.actorCount - 1, "more actor")) : "";
      const std::string_view outcome = problem.isUnknownName ? "; the name is ignored" : "";
      level.diagnostics.warn(problem.code, container.placeOf(actor),
                             fmt::format("{}{}{}", problem.message, outcome, others));
    }
  }
}

}  // namespace

void assignStates(const LevelValidation& level, const std::vector<bool>& streamsWhole, ResolvedLevel& resolved) {
  const Container& container = level.container;
  std::vector<KindState> kinds(container.level.kinds.size());
  parallelFor(kinds.size(), 64,
              [&](std::size_t i) { kinds[i] = stateOfKind(level, container.level.kinds[i], streamsWhole); });
  for (std::uint32_t i = 0; i < container.actors.size(); ++i) {
    KindState& kind = kinds[container.actors[i].kind];
    if (kind.actorCount++ == 0) kind.firstActor = i;
  }

  resolved.states.reserve(container.actors.size());
  for (std::uint32_t i = 0; i < container.actors.size(); ++i) {
    const KindState& kind = kinds[container.actors[i].kind];
    ActorState& state = resolved.states.emplace_back(kind.state);
    for (const Reason& reason : kind.reasons) resolved.reasons.emplace_back(reason).actor = i;
    report(level, i, kind);
    if (state.role == Role::EmbeddedInstance || state.role == Role::StreamedInstance) resolved.instances.push_back(i);
    if (state.getsCell() && container.actors[i].boundsEstimated) ++resolved.estimatedBounds;
    // An instance's bounds come from its level.
    if (state.role == Role::Placed && state.streaming.spatial && !container.actors[i].hasBounds) {
      state.streaming.spatial = false;
      resolved.reasons.push_back({i, ReasonCode::NoBounds});
    }
  }
}

}  // namespace worldcook

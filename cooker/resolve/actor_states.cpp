#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cooker/resolve/steps.h"
#include "formats/core/names.h"
#include "formats/level/suggest.h"

namespace worldcook {
namespace {

// All actors of a kind start alike, so this is worked out once for each.
struct KindState {
  ActorState state;
  std::vector<Reason> reasons;
  std::uint32_t firstActor = kNone, actorCount = 0;
};

Role roleOf(const LevelValidation& level, const LevelKind& kind, const std::vector<bool>& streamsWhole) {
  const ActorSettings& settings = kind.settings();
  const WorldSettings& world = level.world;
  const WorldParts* parts = kind.firstActor->worldParts;
  const bool onlyDefinesLayers =
      level.container.level.extension && parts && (!parts->layers.empty() || parts->layersAreExternal);
  const bool isInstanced = !level.inMainWorld && !level.container.level.isSublevel;
  if (settings.editorOnly == true || (isInstanced && settings.mainWorldOnly == true) || onlyDefinesLayers ||
      (kind.actorClass->hlod && !world.partition.streamingEnabled && world.rules.dropsHlodWithoutStreaming)) {
    return Role::Dropped;
  }
  if (!kind.isInstance()) return Role::Placed;
  if (kind.instancedLevel == kNone) return Role::Dropped;
  const bool streamed = settings.instanceMode == InstanceMode::Streamed || streamsWhole[kind.instancedLevel];
  return streamed ? Role::StreamedInstance : Role::EmbeddedInstance;
}

// The editor drops an embedded instance's own actor. But what people typed into one is for their game.
bool hasOwnData(const ScannedLevel& level, const ActorRecord& instance) {
  const ActorSettings& settings = *instance.kind->settings;
  return level.format.writtenByHand &&
         (instance.payload.size > 0 || !instance.kind->assets.hard.view().empty() ||
          (settings.tags && !settings.tags->empty()) || !sameName(settings.nativeClass, "LevelInstance") ||
          instance.references.size() > (instance.attachment ? 1 : 0));
}

void assignGrid(const LevelValidation& level, const LevelKind& kind, KindState& result) {
  const WorldSettings& world = level.world;
  const std::string name = kind.settings().grid.value_or("");
  const std::optional<std::int16_t> grid = world.findGrid(name);
  Streaming& streaming = result.state.streaming;
  if (world.partition.streamingEnabled) streaming.grid = grid.value_or(kUnknownGrid);
  const bool matters = streaming.spatial && (level.inMainWorld || world.rules.innerGridCounts);
  if (!grid && (matters || level.container.level.format.writtenByHand))
    result.reasons.push_back({.code = ReasonCode::UnknownGrid, .detail = name});
}

// An instanced level may have editor layers that the world does not.
bool isOwnEditorLayer(const ScannedLevel& level, const LayerUse& use) {
  return std::ranges::any_of(
      level.layers, [&](const LayerDefinition& own) { return !own.runtime && sameName(own.instanceName, use.key); });
}

void assignLayers(const LevelValidation& level, const LevelKind& kind, KindState& result) {
  const DataLayers& known = level.world.layers;
  std::vector<std::uint32_t> layers, external;
  if (const std::uint32_t layer = level.world.extensionLayers[level.index]; layer != kNone) external.push_back(layer);
  for (const LayerUse& use : kind.actorClass->layers) {
    if (const auto found = known.byFoldedEntry.find(foldCase(use.key)); found != known.byFoldedEntry.end()) {
      const DataLayer& layer = known.layers[found->second];
      if (layer.runtime) (layer.external ? external : layers).push_back(found->second);
    } else if (!use.editorLayer && (level.inMainWorld || !isOwnEditorLayer(level.container.level, use))) {
      result.reasons.push_back({.code = ReasonCode::UnknownLayer, .detail = use.saved});
    }
  }
  result.state.external = level.layerSets.numberOf(external);

  std::set<LoadFilter> filters;
  for (const std::uint32_t layer : layers) filters.insert(known.layers[layer].loadFilter);
  for (const std::uint32_t layer : external) {
    if (known.layers[layer].loadFilter != LoadFilter::None) filters.insert(known.layers[layer].loadFilter);
  }
  const LayerSet set = level.layerSets.numberOf(layers);
  if (filters.size() <= 1) {
    result.state.streaming.layers = set;
  } else {
    result.reasons.push_back({.code = ReasonCode::MixedLoadFilters, .detail = level.layerSets.namesOf(set, known)});
  }
}

KindState stateOfKind(const LevelValidation& level, const LevelKind& kind, const std::vector<bool>& streamsWhole) {
  const Role role = roleOf(level, kind, streamsWhole);
  KindState result{{.role = role, .getsCell = role == Role::Placed || role == Role::StreamedInstance}};
  if (role == Role::Dropped) return result;
  if (!level.world.partition.streamingEnabled) {
    result.reasons.push_back({.code = ReasonCode::StreamingDisabled});
  } else if (kind.settings().spatiallyLoaded == false) {
    const bool fromClass = kind.actorClass->spatialFromClass;
    result.reasons.push_back({.code = fromClass ? ReasonCode::ClassNonSpatial : ReasonCode::SetNonSpatial,
                              .detail = fromClass ? kind.actorClass->name() : ""});
  }
  result.state.streaming.spatial = result.reasons.empty();
  assignGrid(level, kind, result);
  assignLayers(level, kind, result);
  return result;
}

// Words the grids and layers that actors name and the world lacks.
struct UnknownNames {
  const LevelValidation& level;
  std::map<std::pair<ReasonCode, std::string>, std::string> messages;

  void report(const Reason& reason, std::uint32_t actor) {
    const bool isGrid = reason.code == ReasonCode::UnknownGrid;
    if (!isGrid && reason.code != ReasonCode::UnknownLayer) return;
    const std::string& name = reason.detail;
    std::string& message = messages[{reason.code, name}];
    if (message.empty()) {
      message = fmt::format("names the {} \"{}\", which the world does not have", isGrid ? "grid" : "data layer", name);
      if (messages.size() <= kMostHints)
        message +=
            isGrid ? didYouMean(name, level.world.gridNames()) : didYouMean(name, level.world.layers.instanceNames);
    }
    const char* code = isGrid ? "unknown-grid" : "unknown-layer";
    if (level.container.level.format.writtenByHand)
      return level.diagnostics.error(code, level.container.placeOf(actor), message);
    (isGrid ? level.warnings.aboutGridNames : level.warnings.aboutStreaming)
        .add(code, name, actor, message + "; the name is ignored");
  }
};

void warnAboutKind(const LevelValidation& level, const ActorSettings& settings, const KindState& kind) {
  if (kind.state.role == Role::Dropped || kind.actorCount == 0) return;
  const auto warn = [&](GroupedWarnings& warnings, const char* code, const std::string& message) {
    warnings.add(code, message, kind.firstActor, message, kind.actorCount);
  };
  for (const Reason& reason : kind.reasons) {
    if (reason.code != ReasonCode::MixedLoadFilters) continue;
    warn(level.warnings.aboutStreaming, "mixed-load-filters",
         fmt::format("its data layers {} have different load filters, so it loses them all", reason.detail));
  }
  if (settings.hasPropertyOverrides && level.world.allowsPropertyOverrides) {
    warn(level.warnings.general, "property-overrides",
         "its property overrides are not applied: all actors are kept as saved, and the editor's cells may differ");
  }
  if (settings.hasStandaloneHlod)
    warn(level.warnings.general, "standalone-hlod",
         "its standalone HLOD is not cooked, so the editor's cells have more HLOD actors");
}

}  // namespace

void assignStates(const LevelValidation& level, const std::vector<bool>& streamsWhole, ResolvedLevel& resolved) {
  const Container& container = level.container;
  std::vector<KindState> kinds(container.level.kinds.size());
  parallelFor(kinds.size(), 64,
              [&](std::size_t i) { kinds[i] = stateOfKind(level, container.level.kinds[i], streamsWhole); });

  UnknownNames unknownNames{level};
  resolved.states.reserve(container.actors.size());
  for (std::uint32_t i = 0; i < container.actors.size(); ++i) {
    const ContainedActor& actor = container.actors[i];
    KindState& kind = kinds[actor.kind];
    if (kind.actorCount++ == 0) kind.firstActor = i;
    ActorState& state = resolved.states.emplace_back(kind.state);
    for (const Reason& reason : kind.reasons) {
      resolved.reasons.emplace_back(reason).actor = i;
      unknownNames.report(reason, i);
    }
    if (state.role == Role::EmbeddedInstance || state.role == Role::StreamedInstance) resolved.instances.push_back(i);
    if (state.role == Role::EmbeddedInstance) state.getsCell = hasOwnData(container.level, *actor.record);
    if (state.getsCell && actor.boundsEstimated) ++resolved.estimatedBounds;
    // An instance's bounds come from its level.
    if (state.role == Role::Placed && state.streaming.spatial && !actor.hasBounds) {
      state.streaming.spatial = false;
      resolved.reasons.push_back({i, ReasonCode::NoBounds});
    }
  }
  for (std::size_t i = 0; i < kinds.size(); ++i) warnAboutKind(level, container.level.kinds[i].settings(), kinds[i]);
}

}  // namespace worldcook

#include <map>
#include <set>

#include "cooker/resolve/steps.h"

#include <fmt/format.h>

#include "formats/core/limits.h"
#include "formats/core/measures.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

GridSettings plainGrid(const std::string& name) {
  return {.grid = {.name = name}, .actorKey = name, .boundsMethod = BoundsMethod::Content};
}

EngineMinor chooseEngine(const ContainedWorld& contained, std::optional<EngineMinor> stated, Diagnostics& diagnostics) {
  EngineMinor newest = 0;
  for (const Container& container : contained.containers) newest = std::max(newest, container.savedBy);
  if (stated.value_or(0) > kNewestEngine) {
    diagnostics.warn("newer-engine", {contained.containers[0].level.file},
                     fmt::format("the engine is newer than 5.{0}, so the rules of 5.{0} are used", kNewestEngine));
  }
  return std::min(stated.value_or(newest), kNewestEngine);
}

void applyGridOptions(const ContainedWorld& contained, const std::vector<GridOption>& options, WorldSettings& world,
                      Diagnostics& diagnostics) {
  std::vector<GridSettings>& grids = world.partition.grids;
  for (const GridOption& option : options) {
    const auto isNamed = [&](const Container& container) {
      return std::ranges::any_of(container.level.kinds, [&](const LevelKind& kind) {
        return sameName(kind.settings().grid.value_or(""), option.name);
      });
    };
    const std::optional<std::int16_t> index = world.findGrid(option.name);
    if (!index && !grids.empty() && std::ranges::none_of(contained.containers, isNamed)) {
      diagnostics.warn("unused-grid", {contained.containers[0].level.file},
                       fmt::format("--grid adds {}, which no actor names; the map has {}", option.name,
                                   fmt::join(world.gridNames(), ", ")));
    }
    Grid& grid = index ? grids[*index].grid : grids.emplace_back(plainGrid(option.name)).grid;
    grid.cellSize = option.cellSize;
    grid.loadingRange = option.loadingRange;
  }
}

void checkGrid(GridSettings& settings, const std::string& mapFile, Diagnostics& diagnostics) {
  Grid& grid = settings.grid;
  if (!(grid.cellSize >= 1 && grid.cellSize <= kMaxCoordinate) ||
      !(grid.loadingRange >= 0 && grid.loadingRange <= kMaxCoordinate) ||
      !withinLimits(Transform{.location = grid.origin})) {
    diagnostics.error("invalid-grid", {mapFile},
                      fmt::format("grid {} has cell size {} and loading range {}; the cell size must be at least 1, "
                                  "and both and the origin within {:g} cm; correct it, or use --grid",
                                  grid.name, grid.cellSize, grid.loadingRange, kMaxCoordinate));
    grid = {.name = grid.name};
  }
  if (!settings.unsupportedClass.empty()) {
    diagnostics.warn("unsupported-partition", {mapFile},
                     fmt::format("partition {} is of class {}, and is cooked as a loose grid; the editor's cells may "
                                 "differ",
                                 grid.name, settings.unsupportedClass));
  }
}

void addGrids(const ContainedWorld& contained, const std::vector<GridOption>& options, WorldSettings& world,
              Diagnostics& diagnostics) {
  const Container& main = contained.containers[0];
  PartitionSettings& partition = world.partition;
  const bool spatial = partition.runtimeHash == HashKind::Spatial;
  if (partition.grids.empty() && (world.partitioned || options.empty()))
    partition.grids.push_back(plainGrid("MainGrid"));
  for (const WorldParts* parts : main.worldParts) {
    for (const GridSettings& grid : parts->grids) {
      if (spatial && partition.grids.size() <= kMaxGrids && !world.findGrid(grid.actorKey))
        partition.grids.push_back(grid);
    }
  }
  if (partition.grids.size() + options.size() > kMaxGrids) {
    throw InputError(fmt::format("{}: has more than the limit of {} grids", main.level.file, kMaxGrids));
  }
  applyGridOptions(contained, options, world, diagnostics);

  for (GridSettings& settings : partition.grids) {
    checkGrid(settings, main.level.file, diagnostics);
    Grid& grid = settings.grid;
    if (!(spatial ? world.rules.hasGridOrigin : world.rules.has2DAndOrigin)) grid.origin = {};
    grid.is2D = spatial || (grid.is2D && world.rules.has2DAndOrigin);
    if (grid.is2D) grid.origin.z = 0;
    grid.aligned = spatial && *partition.switches.aligned;
    grid.snapToLowerLevels = spatial && !grid.aligned && *partition.switches.snapToLowerLevels;
    grid.cullByHeight = spatial && partition.cullByHeight;
  }
}

DataLayers makeDataLayers(const std::vector<LayerDefinition>& definitions, const std::string& mapFile,
                          Diagnostics& diagnostics) {
  DataLayers result;
  if (definitions.size() > kMaxDataLayers) {
    diagnostics.error("limit", {mapFile}, fmt::format("has more than the limit of {} data layers", kMaxDataLayers));
    return result;
  }
  std::map<std::string, const LayerDefinition*> waiting;
  std::map<std::string, int> nameCounts;
  for (const LayerDefinition& layer : definitions) {
    if (waiting.emplace(foldCase(layer.instanceName), &layer).second) ++nameCounts[foldCase(layer.name)];
  }
  while (!waiting.empty()) {
    // A layer and its waiting ancestors. Taking each out as it is reached also cuts a cycle.
    std::vector<const LayerDefinition*> chain;
    for (auto next = waiting.begin(); next != waiting.end(); next = waiting.find(foldCase(chain.back()->parent))) {
      chain.push_back(next->second);
      waiting.erase(next);
    }
    for (; !chain.empty(); chain.pop_back()) {
      const LayerDefinition& layer = *chain.back();
      // Assets in two folders may share a name, but a layer's name must tell it apart.
      const std::string& name = nameCounts[foldCase(layer.name)] == 1 ? layer.name
                                : layer.asset.empty()                 ? layer.instanceName
                                                                      : layer.asset;
      const auto parent = result.byFoldedEntry.find(foldCase(layer.parent));
      const std::uint32_t index =
          result.add({name, parent == result.byFoldedEntry.end() ? -1 : static_cast<std::int32_t>(parent->second),
                      layer.runtime, layer.external, layer.initialState, layer.loadFilter},
                     layer.instanceName);
      if (!layer.asset.empty()) result.byFoldedEntry.emplace(foldCase(layer.asset), index);
      for (const std::string& former : layer.formerNames) result.byFoldedEntry.emplace(foldCase(former), index);
    }
  }
  return result;
}

void addSublevelLayers(const std::vector<PlacedSublevel>& sublevels, WorldSettings& world) {
  std::set<std::string> taken;
  for (const DataLayer& layer : world.layers.layers) taken.insert(foldCase(layer.name));
  for (const auto& [sublevel, level] : sublevels) {
    std::uint32_t& layer = world.sublevelLayers.emplace_back(kNone);
    if (sublevel.alwaysLoaded) continue;
    std::string name(shortName(packageOf(sublevel.level)));
    if (!taken.insert(foldCase(name)).second) name = sublevel.level;
    layer = world.layers.add({.name = name, .initialState = sublevel.initialState}, name);
  }
}

// A content bundle is no layer in the editor. As one, a game can switch it with the plugin that it belongs to.
std::uint32_t layerOfExtension(const ScannedLevel& level, DataLayers& layers, Diagnostics& diagnostics) {
  for (const LayerDefinition& layer : level.layers) {
    const auto found = layers.byFoldedEntry.find(foldCase(layer.instanceName));
    if (layer.external && found != layers.byFoldedEntry.end()) return found->second;
  }
  const auto& [id, bundle] = level.extension.value();
  const std::string name = (bundle ? "ContentBundle_" : "ExternalDataLayer_") + id;
  const std::uint32_t index =
      layers.add({.name = name, .external = true, .initialState = StreamingState::Activated}, name);
  if (bundle) {
    layers.contentBundles[index] = bundle;
  } else {
    diagnostics.warn("unknown-layer", {level.actorFolder},
                     fmt::format("no actor here defines the external data layer, so they are on one named {}; restore "
                                 "this folder's WorldDataLayers actor",
                                 name));
  }
  return index;
}

void addLayers(const ContainedWorld& contained, WorldSettings& world, Diagnostics& diagnostics) {
  const ScannedLevel& main = contained.containers[0].level;
  std::vector<LayerDefinition> definitions = main.layers;
  for (const Container& container : contained.containers) {
    const ScannedLevel& level = container.level;
    if (level.extension) definitions.insert(definitions.end(), level.layers.begin(), level.layers.end());
  }
  world.layers = makeDataLayers(definitions, main.file, diagnostics);
  for (const Container& container : contained.containers) {
    world.extensionLayers.push_back(
        container.level.extension ? layerOfExtension(container.level, world.layers, diagnostics) : kNone);
  }
  addSublevelLayers(contained.sublevels, world);
}

}  // namespace

SpatialHashSwitches effectiveSwitches(const EngineRules& rules, const SpatialHashSwitches& map,
                                      const SpatialHashSwitches& project) {
  if (!rules.hasSwitches) return {true, false, false, false};
  const auto choose = [&](std::optional<bool> SpatialHashSwitches::*member, bool byDefault) {
    const bool fromProject = (project.*member).value_or(byDefault);
    return rules.mapOverridesSwitches ? (map.*member).value_or(fromProject) : fromProject;
  };
  const bool smallActors = choose(&SpatialHashSwitches::smallActorsByCentre, false);
  return {choose(&SpatialHashSwitches::aligned, true), choose(&SpatialHashSwitches::snapToLowerLevels, true),
          smallActors,
          choose(&SpatialHashSwitches::partitionActorsByCentre, true) &&
              !(smallActors && rules.smallActorSwitchDisablesPartitionRule)};
}

WorldSettings makeWorldSettings(const ContainedWorld& contained, const WorldOptions& options,
                                Diagnostics& diagnostics) {
  const ScannedLevel& main = contained.containers[0].level;
  const ProjectSettings& fromProject = contained.project;
  WorldSettings world{chooseEngine(contained, options.engine ? options.engine : fromProject.engine, diagnostics)};
  world.partitioned = main.facts.settings.partition.has_value();
  // No editor makes cells for a map that is not partitioned, so it gets what a JSON level gets.
  world.rules = rulesOf(world.partitioned ? world.engine : kDefaultEngine);
  PartitionSettings& partition = world.partition = main.facts.settings.partition.value_or(PartitionSettings{});
  partition.switches = effectiveSwitches(world.rules, partition.switches, fromProject.switches);
  if (!partition.serverStreaming) partition.serverStreaming = fromProject.serverStreaming.value_or(false);
  if (!partition.serverStreamingOut) partition.serverStreamingOut = fromProject.serverStreamingOut.value_or(false);
  addGrids(contained, options.grids, world, diagnostics);
  if (!world.partitioned && options.grids.empty()) {
    const Grid& grid = partition.grids[0].grid;
    diagnostics.warn(
        "not-partitioned", {main.file},
        fmt::format("the map is not partitioned, so it is cooked on the default grid; to confirm or change "
                    "that, give --grid {}:{}:{}",
                    grid.name, grid.cellSize, grid.loadingRange));
  }
  if (partition.hasCellTransformers) {
    diagnostics.warn("cell-transformer", {main.file},
                     "its runtime cell transformers are not run: all actors are kept as saved, where the editor's cook "
                     "may merge or drop some");
  }
  world.allowsPropertyOverrides = fromProject.allowsPropertyOverrides;
  addLayers(contained, world, diagnostics);
  return world;
}

}  // namespace worldcook

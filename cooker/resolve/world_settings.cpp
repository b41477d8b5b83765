#include "cooker/resolve/world_settings.h"

#include <fmt/format.h>

#include "cooker/contain/poses.h"
#include "formats/core/limits.h"
#include "formats/core/names.h"
#include "formats/json/level_file.h"

namespace worldcook {
namespace {

GridSettings plainGrid(const std::string& name) {
  return {.grid = {.name = name}, .actorKey = name, .boundsMethod = BoundsMethod::Content};
}

EngineMinor chooseEngine(const Levels& levels, std::optional<EngineMinor> stated, Diagnostics& diagnostics) {
  EngineMinor newest = 0;
  for (const Container& container : levels.containers) newest = std::max(newest, container.savedBy);
  if (stated.value_or(0) > kNewestEngine) {
    diagnostics.warn("newer-engine", {levels.containers[0].level.file},
                     fmt::format("the engine is newer than 5.{0}, so the rules of 5.{0} are used", kNewestEngine));
  }
  return std::min(stated.value_or(newest), kNewestEngine);
}

void applyGridOptions(const Levels& levels, const std::vector<GridOption>& options, WorldSettings& world,
                      Diagnostics& diagnostics) {
  std::vector<GridSettings>& grids = world.partition.grids;
  for (const GridOption& option : options) {
    const auto isNamed = [&](const Container& container) {
      return std::ranges::any_of(container.classes, [&](const ActorClass& actor) {
        return sameName(actor.settings.grid.value_or(""), option.name);
      });
    };
    const std::optional<std::int16_t> index = world.findGrid(option.name);
    if (!index && !grids.empty() && std::ranges::none_of(levels.containers, isNamed)) {
      diagnostics.warn("unused-grid", {levels.containers[0].level.file},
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

void addGrids(const Levels& levels, const std::vector<GridOption>& options, WorldSettings& world,
              Diagnostics& diagnostics) {
  const Container& main = levels.containers[0];
  PartitionSettings& partition = world.partition;
  const bool spatial = partition.hash == HashKind::Spatial;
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
  applyGridOptions(levels, options, world, diagnostics);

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

void addSublevelLayers(const std::vector<Sublevel>& sublevels, WorldSettings& world) {
  for (const Sublevel& sublevel : sublevels) {
    std::string name(shortName(packageOf(sublevel.level)));
    const auto isTaken = [&](const DataLayer& layer) { return sameName(layer.name, name); };
    if (std::ranges::any_of(world.layers.layers, isTaken)) name = sublevel.level;
    world.sublevelLayers.push_back(
        sublevel.alwaysLoaded ? kNone : world.layers.add({.name = name, .initialState = sublevel.initialState}, name));
  }
}

}  // namespace

std::optional<std::int16_t> WorldSettings::findGrid(std::string_view name) const {
  if (name.empty()) return kDefaultGrid;
  for (std::size_t i = 0; i < partition.grids.size(); ++i) {
    if (sameName(partition.grids[i].actorKey, name)) return static_cast<std::int16_t>(i);
  }
  return std::nullopt;
}

std::vector<std::string_view> WorldSettings::gridNames() const {
  std::vector<std::string_view> names(partition.grids.size());
  std::ranges::transform(partition.grids, names.begin(), &GridSettings::actorKey);
  return names;
}

HashSwitches effectiveSwitches(const EngineRules& rules, const HashSwitches& map, const HashSwitches& project) {
  if (!rules.hasSwitches) return {true, false, false, false};
  const auto choose = [&](std::optional<bool> HashSwitches::*member, bool byDefault) {
    const bool fromProject = (project.*member).value_or(byDefault);
    return rules.mapOverridesSwitches ? (map.*member).value_or(fromProject) : fromProject;
  };
  const bool smallActors = choose(&HashSwitches::smallActorsByCentre, false);
  return {choose(&HashSwitches::aligned, true), choose(&HashSwitches::snapToLowerLevels, true), smallActors,
          choose(&HashSwitches::partitionActorsByCentre, true) &&
              !(smallActors && rules.smallActorSwitchDisablesPartitionRule)};
}

WorldSettings makeWorldSettings(const Levels& levels, Project& project, std::optional<EngineMinor> engine,
                                const std::vector<GridOption>& grids, Diagnostics& diagnostics) {
  const ScannedLevel& main = levels.containers[0].level;
  const ProjectSettings fromProject = project.settings();
  WorldSettings world{chooseEngine(levels, engine ? engine : fromProject.engine, diagnostics)};
  world.partitioned = main.facts.settings.partition.has_value();
  // No editor makes cells for a map that is not partitioned, so it gets what a JSON level gets.
  world.rules = rulesOf(world.partitioned ? world.engine : json::kJsonEngine);
  PartitionSettings& partition = world.partition = main.facts.settings.partition.value_or(PartitionSettings{});
  partition.switches = effectiveSwitches(world.rules, partition.switches, fromProject.switches);
  if (!partition.serverStreaming) partition.serverStreaming = fromProject.serverStreaming.value_or(false);
  if (!partition.serverStreamingOut) partition.serverStreamingOut = fromProject.serverStreamingOut.value_or(false);
  addGrids(levels, grids, world, diagnostics);
  if (!world.partitioned && grids.empty()) {
    const Grid& grid = partition.grids[0].grid;
    diagnostics.warn(
        "not-partitioned", {main.file},
        fmt::format("the map is not partitioned, so it is cooked on the default grid; to confirm or change "
                    "that, give --grid {}:{}:{}",
                    grid.name, grid.cellSize, grid.loadingRange));
  }
  world.layers = makeDataLayers(project.layersOf(main), main.file, diagnostics);
  addSublevelLayers(main.facts.settings.sublevels, world);
  return world;
}

}  // namespace worldcook

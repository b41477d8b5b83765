#include "tools/map/place_data.h"

#include "base/system/parallel.h"
#include "formats/core/names.h"
#include "tools/map/layer_switches.h"
#include "tools/map/packing.h"
#include "tools/map/samples.h"
#include "tools/weights/blame.h"
#include "tools/weights/worst_position.h"

namespace worldcook {
namespace {

// Each search for a worst position takes time in proportion to the cells.
constexpr std::size_t kMostSettings = 64, kMostSearchedCells = 100'000;

// For each layer of `from`, the runtime layer of its name in `to`, if there is one.
using LayerMap = std::vector<std::optional<std::uint32_t>>;
LayerMap matchLayers(const CellIndex& from, const CellIndex& to) {
  absl::flat_hash_map<std::string, std::optional<std::uint32_t>> byName;
  for (std::uint32_t i = 0; i < to.layers.size(); ++i) {
    if (to.layers[i].runtime) byName[foldCase(to.layers[i].name)] = i;
  }
  LayerMap map;
  for (const DataLayer& layer : from.layers) map.push_back(byName[foldCase(layer.name)]);
  return map;
}

// A layer that has no switch counts as on.
nlohmann::json describeReach(CostedWorld world, const Samples& samples, const LayerMap& switches) {
  nlohmann::json conditions = nlohmann::json::array();
  for (const std::vector<std::uint32_t>& layers : world.index->layerSets) {
    SwitchCondition condition = conditionOf(*world.index, layers);
    for (std::vector<std::uint32_t>& needed : condition) {
      std::erase_if(needed, [&](std::uint32_t layer) { return !switches[layer]; });
      for (std::uint32_t& layer : needed) layer = switches[layer].value_or(0);
    }
    conditions.push_back(condition);
  }
  std::vector<std::uint32_t> cellSets, unplaced, entries;
  for (const Cell& cell : world.index->cells) {
    if (!cell.spatial) unplaced.push_back(static_cast<std::uint32_t>(cellSets.size()));
    cellSets.push_back(cell.layerSet);
  }
  const SampledReach reach = sampleReach(*world.index, samples);
  for (const Reached& entry : reach.entries) entries.insert(entries.end(), {entry.cell, entry.layerSet});
  std::vector<double> bytes;
  for (const Weight& weight : world.costs->graph.weights) bytes.push_back(static_cast<double>(weight.bytes));
  return {{"conditions", std::move(conditions)},
          {"cellSets", packed(cellSets)},
          {"unplaced", unplaced},
          {"entries", packed(entries)},
          {"changes", packed(reach.changes)},
          {"bytes", packed(bytes)},
          {"needs", packed(world.costs->graph.needs)}};
}

nlohmann::json describeSamples(const Samples& samples) {
  const auto describe = [](const std::vector<SampleRun>& runs) {
    nlohmann::json list = nlohmann::json::array();
    for (const SampleRun& run : runs) list.push_back({{"first", run.first}, {"count", run.count}});
    return list;
  };
  return {{"step", samples.step},
          {"columns", describe(samples.columnRuns)},
          {"rows", describe(samples.rowRuns)},
          {"heights", packed(samples.heights)}};
}

std::vector<std::uint32_t> layersThatAreOn(const Switches& switches) {
  std::vector<std::uint32_t> layers;
  for (std::uint32_t i = 0; i < switches.size(); ++i) {
    if (switches[i]) layers.push_back(i);
  }
  return layers;
}

nlohmann::json describeWorst(CostedWorld world, std::optional<CostedWorld> base, const LayerMap& ofBase,
                             const Switches& switches) {
  const LayerStates states = statesOf(*world.index, switches);
  const WorstPosition worst = findWorstPosition(*world.index, *world.costs, states);
  const Vec3 at = worst.position;
  nlohmann::json result = {{"on", layersThatAreOn(switches)},
                           {"position", {at.x, at.y, at.z}},
                           {"bytes", worst.bytes},
                           {"exact", worst.atMost == worst.bytes},
                           {"cells", scopeAt(*world.index, states, at).cells}};
  if (!base) return result;
  Switches baseSwitches;
  for (const std::optional<std::uint32_t> layer : ofBase) baseSwitches.push_back(!layer || switches[*layer]);
  const LayerStates baseStates = statesOf(*base->index, baseSwitches);
  result["baseCells"] = scopeAt(*base->index, baseStates, at).cells;
  result["baseWorst"] = findWorstPosition(*base->index, *base->costs, baseStates).bytes;
  return result;
}

}  // namespace

nlohmann::json describePlaces(CostedWorld world, std::optional<CostedWorld> base, const LayerChoice& choice) {
  const CellIndex& index = *world.index;
  const Switches initial = switchesOf(index, LayerStates(index)), all = switchesOf(index, withAllLayersOn(index)),
                 opening = choice.empty() ? initial : switchesOf(index, chooseLayers(index, choice));
  nlohmann::json data = {{"layers", nlohmann::json::array()}};
  for (std::uint32_t i = 0; i < index.layers.size(); ++i) {
    const bool isRuntime = index.layers[i].runtime;
    data["layers"].push_back(
        {{"name", index.layers[i].name},
         {"runtime", isRuntime},
         {"startsOn", bool{initial[i]}},
         {"opensOn", bool{opening[i]}},
         {"needs", isRuntime ? nlohmann::json(conditionOf(index, {&i, 1})[0]) : nlohmann::json::array()}});
  }

  std::vector<const CellIndex*> worlds = {&index};
  if (base) worlds.push_back(base->index);
  const Samples samples = chooseSamples(worlds);
  const LayerMap ofBase = base ? matchLayers(*base->index, index) : LayerMap();
  data["samples"] = describeSamples(samples);
  data["reach"] = describeReach(world, samples, matchLayers(index, index));
  if (base) data["baseReach"] = describeReach(*base, samples, ofBase);

  const std::vector<Switches> settings = nearestSettings(
      index, {opening, all, initial}, std::min(kMostSettings, kMostSearchedCells / (index.cells.size() + 1)));
  std::vector<nlohmann::json> worst(settings.size());
  parallelFor(settings.size(), 1, [&](std::size_t i) { worst[i] = describeWorst(world, base, ofBase, settings[i]); });
  data["worst"] = std::move(worst);
  return data;
}

}  // namespace worldcook

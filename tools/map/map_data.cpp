#include "tools/map/map_data.h"

#include <absl/container/flat_hash_map.h>
#include <absl/strings/escaping.h>

#include <nlohmann/json.hpp>

#include "base/system/parallel.h"
#include "base/text/units.h"
#include "formats/level/descriptor.h"
#include "tools/catalog/layer_choice.h"
#include "tools/explain/explainer.h"
#include "tools/weights/blame.h"
#include "tools/weights/heat_map.h"
#include "tools/weights/worst_position.h"

namespace worldcook {
namespace {

using Json = nlohmann::json;

template <class Number>
std::string packed(const std::vector<Number>& numbers) {
  return absl::Base64Escape({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)});
}

/// Numbers equal values alike, in the order in which they come.
template <class Value>
class Numbering {
 public:
  std::uint32_t numberOf(Value value) {
    const auto [entry, isNew] = numbers_.try_emplace(std::move(value), values_.size());
    if (isNew) values_.push_back(entry->first);
    return entry->second;
  }
  const std::vector<Value>& values() const { return values_; }

 private:
  absl::flat_hash_map<Value, std::uint32_t> numbers_;
  std::vector<Value> values_;
};

Json describeActors(WorldWeights& weights) {
  Catalog& catalog = weights.catalog();
  using Sentences = std::vector<std::string>;
  Explainer explainer(catalog);
  Numbering<std::string_view> classNames;
  Numbering<std::pair<Sentences, Sentences>> texts;
  Json labels = Json::array();
  std::string guids;
  std::vector<double> boxes;
  std::vector<std::uint32_t> classes, explanations;
  std::vector<float> bytes;
  for (const ActorRow& actor : catalog.allActors()) {
    labels.push_back(catalog.pathOf(actor));
    guids += actor.guid;
    boxes.insert(boxes.end(), {actor.bounds.min.x, actor.bounds.min.y, actor.bounds.max.x, actor.bounds.max.y});
    classes.push_back(classNames.numberOf(shortName(catalog.kindOf(actor).className)));
    Explanation explanation = explainer.explain(actor);
    explanations.push_back(texts.numberOf({std::move(explanation.reasons), std::move(explanation.advice)}));
    bytes.push_back(static_cast<float>(weights.weighActors({&actor.id, 1}).bytes));
  }
  Json data = {{"classes", classNames.values()}, {"explanations", Json::array()}};
  for (const auto& [reasons, advice] : texts.values()) {
    data["explanations"].push_back({{"reasons", reasons}, {"advice", advice}});
  }
  data["actors"] = {{"guids", std::move(guids)},
                    {"boxes", packed(boxes)},
                    {"classes", packed(classes)},
                    {"explanations", packed(explanations)},
                    {"bytes", packed(bytes)}};
  data["actors"]["labels"] = std::move(labels);
  return data;
}

Json describeCells(const Catalog& catalog, const CellCosts& costs) {
  const CellIndex& index = catalog.index();
  const std::vector<Weight> withAssets = weighEachCell(costs);
  Json cells = Json::array();
  for (RowId i = 0; i < std::ssize(index.cells); ++i) {
    const Cell& cell = index.cells[i];
    const Box& box = cell.bounds;
    cells.push_back({{"name", cell.name},
                     {"grid", cell.grid},
                     {"level", cell.level},
                     {"layerSet", cell.layerSet},
                     {"box", cell.spatial ? Json{box.min.x, box.min.y, box.max.x, box.max.y} : Json()},
                     {"firstActor", catalog.actorsOf(i).first},
                     {"actorCount", cell.actorCount},
                     {"bytes", costs.withoutAssets[i].bytes},
                     {"bytesWithAssets", withAssets[i].bytes},
                     {"loading", describeLoading(index, cell)}});
  }
  return cells;
}

Json describeHeats(const CellIndex& index, const CellCosts& costs, const LayerChoice& choice) {
  Json heats = Json::array();
  const auto add = [&](std::string_view name, const LayerStates& layers) {
    const HeatMap heat = makeHeatMap(index, costs, layers);
    if (heat.bytes.empty()) return;
    const WorstPosition worst = findWorstPosition(index, costs, layers);
    heats.push_back(
        {{"name", name},
         {"layers", describeLayers(index, layers)},
         {"box", {heat.left, heat.top, heat.left + heat.columns * heat.step, heat.top + heat.rows * heat.step}},
         {"columns", heat.columns},
         {"bytes", packed(heat.bytes)},
         {"worst", {{"x", worst.position.x}, {"y", worst.position.y}, {"bytes", worst.bytes}}}});
  };
  const auto someAreOff = [&](const LayerStates& layers) {
    return worldScope(index, layers).cells.size() < index.cells.size();
  };
  const LayerStates chosen = chooseLayers(index, choice), initial(index);
  // The first is what `check` counts with the same options.
  add(!someAreOff(chosen)       ? (someAreOff(initial) ? "All layers" : "Heat map")
      : choice.settings.empty() ? "Initial layers"
                                : "Chosen layers",
      chosen);
  if (someAreOff(chosen)) add("All layers", withAllLayersOn(index));
  if (!someAreOff(chosen) && someAreOff(initial)) add("Initial layers", initial);
  return heats;
}

Json describeFrames(std::span<const RouteFrame> frames) {
  Json list = Json::array();
  for (const RouteFrame& frame : frames) {
    Json sources = Json::array();
    for (const std::optional<Vec3>& at : frame.sources) {
      sources.push_back(at ? Json{std::round(at->x), std::round(at->y)} : Json());
    }
    list.push_back({{"time", frame.time}, {"sources", std::move(sources)}, {"changes", frame.changes}});
  }
  return list;
}

}  // namespace

std::string makeMapData(WorldWeights& weights, const LayerChoice& layers, std::span<const RouteFrame> frames) {
  Catalog& catalog = weights.catalog();
  const CellIndex& index = catalog.index();
  const CellCosts& costs = weights.cellCosts();
  Json data, cells, heats;
  // Only the first reads rows.
  parallelInvoke({[&] { data = describeActors(weights); }, [&] { cells = describeCells(catalog, costs); },
                  [&] { heats = describeHeats(index, costs, layers); }});
  data["name"] = index.world;
  const std::size_t unweighed = Blame(weights, worldScope(index)).unweighedAssets().size();
  data["weights"] = std::string(describeWeights(catalog)) +
                    (unweighed > 0 ? ' ' + counted(unweighed, "project asset") + " could not be weighed." : "");
  data["loose"] = index.hash == HashKind::Loose;
  data["grids"] = data["layers"] = Json::array();
  for (const Grid& grid : index.grids) data["grids"].push_back({{"name", grid.name}, {"cellSize", grid.cellSize}});
  for (const DataLayer& layer : index.layers) data["layers"].push_back(layer.name);
  data["layerSets"] = index.layerSets;
  data["cells"] = std::move(cells);
  data["heats"] = std::move(heats);
  data["frames"] = describeFrames(frames);
  return data.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace worldcook

#include "tools/map/map_data.h"

#include "base/system/parallel.h"
#include "base/text/units.h"
#include "formats/level/descriptor.h"
#include "tools/explain/reason_text.h"
#include "tools/map/packing.h"
#include "tools/map/place_data.h"
#include "tools/map/review_data.h"
#include "tools/weights/blame.h"

namespace worldcook {
namespace {

// What many always loaded actors can share, whatever their sizes and partners.
std::string_view causeOfAlwaysLoading(Catalog& catalog, const ActorRow& actor) {
  if (actor.rule != PlacementRule::NotSpatial) return "Promoted to the top level, by a boundary or their size";
  const std::span<const ReasonRow> reasons = catalog.reasonsOf(actor.id);
  const auto reason = std::ranges::find_if(reasons, makesNonSpatial);
  switch (reason == reasons.end() ? ReasonCode::SetNonSpatial : reason->code) {
    case ReasonCode::ClassNonSpatial:
      return "Of a class that is not spatially loaded";
    case ReasonCode::NoBounds:
      return "Without valid bounds";
    case ReasonCode::StreamingDisabled:
      return "In a map that has streaming disabled";
    case ReasonCode::PersistentPartition:
      return "On a persistent partition";
    case ReasonCode::MapReference:
      return "Referred to by the map or its level script";
    case ReasonCode::ReferenceSpatial:
    case ReasonCode::Attached:
      return "Tied to an actor that is not spatially loaded";
    case ReasonCode::InstanceNonSpatial:
      return "In a level instance that is not spatially loaded";
    default:
      return "Saved as not spatially loaded";
  }
}

nlohmann::json describeActors(WorldWeights& weights, Explainer& explainer) {
  Catalog& catalog = weights.catalog();
  using Sentences = std::vector<std::string>;
  Numbering<std::string_view> classNames;
  Numbering<std::tuple<Sentences, Sentences, std::string_view>> texts;
  nlohmann::json labels = nlohmann::json::array();
  std::string guids;
  std::vector<double> boxes, bytes;
  std::vector<std::uint32_t> classes, explanations, nodes;
  for (const ActorRow& actor : catalog.allActors()) {
    labels.push_back(catalog.pathOf(actor));
    guids += actor.guid;
    boxes.insert(boxes.end(), {actor.bounds.min.x, actor.bounds.min.y, actor.bounds.max.x, actor.bounds.max.y});
    classes.push_back(classNames.numberOf(shortName(catalog.kindOf(actor).className)));
    Explanation explanation = explainer.explain(actor);
    explanations.push_back(
        texts.numberOf({std::move(explanation.reasons), std::move(explanation.advice),
                        catalog.cellOf(actor).alwaysLoaded ? causeOfAlwaysLoading(catalog, actor) : ""}));
    bytes.push_back(static_cast<double>(actor.weight.bytes));
    nodes.push_back(weights.graph().nodeOfKind(actor.kind));
  }
  std::vector<double> withAssets;
  for (RowId id = 0; id < catalog.actorCount(); ++id)
    withAssets.push_back(static_cast<double>(weights.weighActors({&id, 1}).bytes));

  nlohmann::json data = {{"classes", classNames.values()}, {"explanations", nlohmann::json::array()}};
  for (const auto& [reasons, advice, cause] : texts.values())
    data["explanations"].push_back({{"reasons", reasons}, {"advice", advice}, {"cause", cause}});
  data["actors"] = {{"guids", std::move(guids)},
                    {"boxes", packed(boxes)},
                    {"classes", packed(classes)},
                    {"explanations", packed(explanations)},
                    {"nodes", packed(nodes)},
                    {"bytes", packed(bytes)},
                    {"bytesWithAssets", packed(withAssets)}};
  data["actors"]["labels"] = std::move(labels);
  return data;
}

nlohmann::json describeCells(const Catalog& catalog, const CellCosts& costs) {
  const CellIndex& index = catalog.index();
  const std::vector<Weight> withAssets = weighEachCell(costs);
  nlohmann::json cells = nlohmann::json::array();
  for (RowId i = 0; i < std::ssize(index.cells); ++i) {
    const Cell& cell = index.cells[i];
    const Box& box = cell.bounds;
    cells.push_back(
        {{"name", cell.name},
         {"grid", cell.grid},
         {"level", cell.level},
         {"layerSet", cell.layerSet},
         {"box", cell.spatial ? nlohmann::json{box.min.x, box.min.y, box.max.x, box.max.y} : nlohmann::json()},
         {"alwaysLoaded", cell.alwaysLoaded},
         {"firstActor", catalog.actorsOf(i).first},
         {"actorCount", cell.actorCount},
         {"bytes", costs.withoutAssets[i].bytes},
         {"streamedBytes", costs.withoutAssets[i].streamedBytes},
         {"bytesWithAssets", withAssets[i].bytes},
         {"loading", describeLoading(index, cell)}});
  }
  return cells;
}

nlohmann::json describeGraph(const WorldGraph& graph, const CellIndex& index) {
  Numbering<std::tuple<std::string_view, std::string, bool>> facts;
  std::vector<std::string_view> paths, levels;
  std::vector<std::uint32_t> factsOfAssets;
  for (const AssetRow& asset : graph.assets) {
    paths.emplace_back(asset.path);
    factsOfAssets.push_back(facts.numberOf({asset.className, describeFacts(asset), isUnweighed(asset.status)}));
  }
  levels.reserve(index.levels.size());
  for (const StoredLevel& level : index.levels) levels.push_back(assetName(level.name));
  std::vector<double> bytes, streamedBytes;
  for (const Weight& weight : graph.weights) {
    bytes.push_back(static_cast<double>(weight.bytes));
    streamedBytes.push_back(static_cast<double>(weight.streamedBytes));
  }
  return {{"paths", paths},
          {"facts", facts.values()},
          {"factsOfAssets", packed(factsOfAssets)},
          {"levels", levels},
          {"firstLevel", graph.firstWholeLevel},
          {"mapNode", graph.mapNode()},
          {"bytes", packed(bytes)},
          {"streamedBytes", packed(streamedBytes)},
          {"needs", packed(graph.needs)}};
}

CostedWorld costsOf(WorldWeights& weights) {
  return {&weights.catalog().index(), &weights.cellCosts()};
}

}  // namespace

std::string makeMapData(WorldWeights& weights, WorldWeights* base, const LayerChoice& layers,
                        const PlayedRoute* route) {
  Catalog& catalog = weights.catalog();
  const CellIndex& index = catalog.index();
  const CostedWorld world = costsOf(weights);
  const std::optional<CostedWorld> baseWorld = base ? std::optional(costsOf(*base)) : std::nullopt;
  const WorldGraph& graph = weights.graph();
  nlohmann::json data, withoutRows;
  const auto readRows = [&] {
    Explainer explainer(catalog);
    data = describeActors(weights, explainer);
    data["findings"] = describeFindings(weights, explainer, base);
    if (base) data["base"] = describeWeightChanges(weights, *base);
  };
  parallelInvoke({readRows, [&] {
                    withoutRows = describePlaces(world, baseWorld, layers);
                    withoutRows["cells"] = describeCells(catalog, *world.costs);
                    withoutRows["graph"] = describeGraph(graph, index);
                    if (route) withoutRows["route"] = describeRoute(*route, *world.costs);
                  }});
  for (const auto& item : withoutRows.items()) data[item.key()] = std::move(item.value());

  data["name"] = index.world;
  const std::size_t unweighed = Blame(weights, worldScope(index)).unweighedAssets().size();
  data["weights"] = std::string(describeWeights(catalog)) +
                    (unweighed > 0 ? ' ' + counted(unweighed, "project asset") + " could not be weighed." : "");
  data["loose"] = index.hash == HashKind::Loose;
  data["grids"] = nlohmann::json::array();
  for (const Grid& grid : index.grids) data["grids"].push_back({{"name", grid.name}, {"cellSize", grid.cellSize}});
  data["layerSets"] = index.layerSets;
  return data.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace worldcook

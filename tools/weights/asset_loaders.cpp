#include "tools/weights/asset_loaders.h"

#include <algorithm>

#include "tools/weights/blame.h"

namespace worldcook {

AssetLoaders::AssetLoaders(WorldWeights& weights) : weights_(weights), neededBy_(reversed(weights.graph())) {
  std::vector<std::pair<Node, std::uint32_t>> actors;
  for (Statement rows = weights.catalog().sql().prepare("SELECT kind, id FROM actor_rows"); rows.step();)
    actors.emplace_back(weights.graph().nodeOfKind(rows.integer(0)), rows.integer(1));
  actorsOfNode_ = listsOf(neededBy_.weights.size(), actors);
}

AssetLoaders::Loaders AssetLoaders::of(Node asset) const {
  Loaders loaders{.reach = reachFrom(neededBy_, {&asset, 1})};
  for (const Node node : std::span(loaders.reach.originals).subspan(1)) {
    std::ranges::copy(actorsOfNode_[node], std::back_inserter(loaders.actors));
    loaders.mapDoes |= node == weights_.graph().mapNode();
  }
  return loaders;
}

std::string AssetLoaders::chainFrom(const Loaders& loaders, RowId actor) const {
  const auto& [graph, originals, parents] = loaders.reach;
  Catalog& catalog = weights_.catalog();
  const Node start =
      actor == kNoRow ? weights_.graph().mapNode() : weights_.graph().nodeOfKind(catalog.actor(actor).kind);
  const std::string first =
      actor == kNoRow ? std::string(nameOfNode(weights_, start)) : catalog.pathOf(catalog.actor(actor));
  std::vector<std::string_view> steps = {first};
  for (Node at = parents[std::ranges::find(originals, start) - originals.begin()]; at != 0; at = parents[at])
    steps.push_back(nameOfNode(weights_, originals[at]));
  return joinChain(std::move(steps));
}

}  // namespace worldcook

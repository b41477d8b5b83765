#include "tools/weights/blame.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text/units.h"
#include "tools/weights/dominators.h"
#include "worldcook/cell_lookup.h"

namespace worldcook {
namespace {

template <class Passes>
Scope scopeOfCells(const CellIndex& index, const Passes& passes) {
  Scope scope;
  for (std::uint32_t i = 0; i < index.cells.size(); ++i) {
    if (passes(index.cells[i])) scope.cells.push_back(i);
  }
  return scope;
}

template <class Passes>
std::vector<Node> withStatus(const std::vector<Node>& assets, const WorldGraph& graph, const Passes& passes) {
  std::vector<Node> found;
  std::ranges::copy_if(assets, std::back_inserter(found),
                       [&](Node asset) { return passes(graph.assets[asset].status); });
  return found;
}

}  // namespace

Scope scopeAt(const CellIndex& index, const LayerStates& layers, Vec3 position) {
  Scope scope;
  for (const WantedCell& wanted : CellLookup(index).wantedAt(position, layers)) scope.cells.push_back(wanted.cell);
  return scope;
}

Scope alwaysLoadedScope(const CellIndex& index) {
  return scopeOfCells(index, [](const Cell& cell) { return cell.alwaysLoaded; });
}

Scope worldScope(const CellIndex& index, const LayerStates& layers) {
  return scopeOfCells(index, [&](const Cell& cell) { return layers.wanted(cell) != StreamingState::Unloaded; });
}

Scope worldScope(const CellIndex& index) {
  return scopeOfCells(index, [](const Cell&) { return true; });
}

Scope cellScope(const CellIndex& index, std::uint32_t cell) {
  return {{cell}, index.cells[cell].alwaysLoaded};
}

Blame::Blame(WorldWeights& weights, Scope scope) : weights_(weights), scope_(std::move(scope)) {
  const WorldGraph& graph = weights.graph();
  std::vector<Node> roots = scope_.assets;
  for (const std::uint32_t cell : scope_.cells) {
    total_ += weights.cells().weights[cell];
    std::ranges::copy(weights.cells().needs[cell], std::back_inserter(roots));
  }
  for (const RowId id : scope_.actors) {
    total_ += weights.catalog().actor(id).weight;
    roots.push_back(graph.nodeOfKind(weights.catalog().actor(id).kind));
  }
  if (scope_.withMap) roots.push_back(graph.mapNode());
  reach_ = reachFrom(graph, roots);
  for (Node i = 1; i < reach_.originals.size(); ++i) {
    const Node node = reach_.originals[i];
    numbers_.emplace(node, i);
    total_ += graph.weights[node];
    if (graph.isAsset(node)) assets_.push_back(node), ofAssets_ += graph.weights[node];
  }
  std::ranges::sort(assets_, [&](Node a, Node b) {
    return std::tie(graph.weights[b].bytes, graph.assets[a].path) <
           std::tie(graph.weights[a].bytes, graph.assets[b].path);
  });
}

std::vector<Node> Blame::unweighedAssets() const {
  return withStatus(assets_, weights_.graph(), isUnweighed);
}

std::vector<Node> Blame::outsideAssets() const {
  return withStatus(assets_, weights_.graph(), isOutside);
}

std::vector<RowId> Blame::actors() const {
  std::vector<RowId> all = scope_.actors;
  for (const std::uint32_t cell : scope_.cells) {
    for (auto [id, end] = weights_.catalog().actorsOf(cell); id < end; ++id) all.push_back(id);
  }
  return all;
}

std::string Blame::describeContent() const {
  std::size_t actorCount = scope_.actors.size();
  for (const std::uint32_t cell : scope_.cells) actorCount += weights_.catalog().index().cells[cell].actorCount;
  const std::size_t unweighed = unweighedAssets().size();
  return fmt::format(
      "{}{}: {}, and {} of assets{}{}", counted(actorCount, "actor"),
      scope_.cells.size() > 1 ? " in " + counted(scope_.cells.size(), "cell") : "",
      formatBytes(total_.bytes - ofAssets_.bytes), formatBytes(ofAssets_.bytes),
      total_.streamedBytes > 0 ? fmt::format("; {} of it all is streamed", formatBytes(total_.streamedBytes)) : "",
      unweighed > 0 ? fmt::format("; {} could not be weighed", counted(unweighed, "more asset")) : "");
}

const std::vector<Weight>& Blame::freed() {
  if (freed_.empty()) freed_ = worldcook::freedByRemoving(reach_.graph);
  return freed_;
}

const Blame::KindUse& Blame::useOf(Node kind) {
  if (kindUses_.empty()) {
    for (const RowId id : actors())
      ++kindUses_.try_emplace(weights_.graph().nodeOfKind(weights_.catalog().actor(id).kind), KindUse{id})
            .first->second.actorCount;
  }
  return kindUses_.at(kind);
}

Weight Blame::freedByRemoving(Node asset) {
  return freed()[numbers_.at(asset)];
}

Weight Blame::freedByRemoving(const ActorRow& actor) {
  const Node kind = weights_.graph().nodeOfKind(actor.kind);
  return actor.weight + (useOf(kind).actorCount == 1 ? freed()[numbers_.at(kind)] : Weight{});
}

std::string Blame::chainTo(Node asset) {
  std::vector<std::string_view> steps;
  std::string actor;
  for (Node at = numbers_.at(asset); at != 0; at = reach_.parents[at]) {
    const Node node = reach_.originals[at];
    const bool isKind = !weights_.graph().isAsset(node) && node < weights_.graph().firstWholeLevel;
    if (isKind) actor = weights_.catalog().pathOf(weights_.catalog().actor(useOf(node).firstActor));
    steps.push_back(isKind ? std::string_view(actor) : nameOfNode(weights_, node));
  }
  std::ranges::reverse(steps);
  return joinChain(std::move(steps));
}

std::vector<std::string> Blame::describeHeaviest(std::size_t count) {
  const WorldGraph& graph = weights_.graph();
  Catalog& catalog = weights_.catalog();
  std::vector<RowId> heavyActors = actors();
  const auto firstOfActors = heavyActors.begin() + static_cast<std::ptrdiff_t>(std::min(count, heavyActors.size()));
  std::ranges::partial_sort(heavyActors, firstOfActors, {},
                            [&](RowId id) { return std::pair(~catalog.actor(id).weight.bytes, id); });
  std::vector<std::string> lines;
  auto asset = assets_.begin();
  for (auto actor = heavyActors.begin(); lines.size() < count;) {
    const std::uint64_t ofAsset = asset == assets_.end() ? 0 : graph.weights[*asset].bytes;
    const std::uint64_t ofActor = actor == firstOfActors ? 0 : catalog.actor(*actor).weight.bytes;
    if (ofAsset == 0 && ofActor == 0) break;
    if (ofAsset >= ofActor) {
      const std::string facts = describeFacts(graph.assets[*asset]);
      lines.push_back(
          fmt::format("{} {}{}", formatBytes(ofAsset), chainTo(*asset), facts.empty() ? "" : " (" + facts + ')'));
      ++asset;
    } else {
      lines.push_back(
          fmt::format("{} {} (the actor itself)", formatBytes(ofActor), catalog.pathOf(catalog.actor(*actor++))));
    }
  }
  return lines;
}

std::string_view nameOfNode(WorldWeights& weights, Node node) {
  const WorldGraph& graph = weights.graph();
  if (graph.isAsset(node)) return assetName(graph.assets[node].path);
  return assetName(weights.catalog()
                       .index()
                       .levels.at(node - (node >= graph.firstOwnPart ? graph.firstOwnPart : graph.firstWholeLevel))
                       .name);
}

std::string joinChain(std::vector<std::string_view> steps) {
  constexpr std::ptrdiff_t kShownAtEachEnd = 5;
  // An actor is often named after its Blueprint or its mesh.
  if (steps.size() > 2 && steps[0] == steps[1]) steps.erase(steps.begin());
  const std::string gap = fmt::format("({} more)", std::ssize(steps) - 2 * kShownAtEachEnd);
  if (std::ssize(steps) > 2 * kShownAtEachEnd + 1)
    steps.insert(steps.erase(steps.begin() + kShownAtEachEnd, steps.end() - kShownAtEachEnd), gap);
  return fmt::to_string(fmt::join(steps, " > "));
}

}  // namespace worldcook

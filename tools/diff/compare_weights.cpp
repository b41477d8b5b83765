#include "tools/diff/changes.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/system/parallel.h"
#include "base/text/units.h"
#include "tools/catalog/layer_choice.h"
#include "tools/weights/asset_loaders.h"
#include "tools/weights/blame.h"
#include "tools/weights/worst_position.h"

namespace worldcook {
namespace {

// Each count walks all that leads to its asset.
constexpr std::size_t kMostAssetsWithLoaders = 1000;

std::string describeAssetChange(const AssetRow* old, const AssetRow* now) {
  const std::string oldFacts = old ? describeFacts(*old) : "", newFacts = now ? describeFacts(*now) : "";
  const std::string& className = now && !now->className.empty() ? now->className : old ? old->className : "";
  const auto orPresent = [](const std::string& facts) { return facts.empty() ? "present" : facts; };
  const std::string facts = !old || !now || oldFacts == newFacts ? (now ? newFacts : oldFacts)
                                                                 : orPresent(oldFacts) + " -> " + orPresent(newFacts);
  return className + (className.empty() || facts.empty() ? "" : ", ") + facts;
}

}  // namespace

std::vector<AssetChange> compareAssets(WorldWeights& before, WorldWeights& after) {
  if (hasAssetGraph(before.catalog().database()) != hasAssetGraph(after.catalog().database())) return {};
  const WorldGraph &oldGraph = before.graph(), &newGraph = after.graph();
  const Blame oldWorld(before, worldScope(before.catalog().index())),
      newWorld(after, worldScope(after.catalog().index()));
  absl::flat_hash_map<std::string_view, Node> gone;
  for (const Node node : oldWorld.assets()) gone.emplace(oldGraph.assets[node].path, node);

  std::vector<std::pair<AssetChange, Node>> found;
  for (const Node node : newWorld.assets()) {
    const AssetRow& now = newGraph.assets[node];
    const auto entry = gone.extract(now.path);
    const AssetRow* old = entry ? &oldGraph.assets[entry.mapped()] : nullptr;
    const std::uint64_t oldBytes = entry ? oldGraph.weights[entry.mapped()].bytes : 0,
                        newBytes = newGraph.weights[node].bytes;
    if (old && old->hash == now.hash && old->status == now.status && oldBytes == newBytes) continue;
    found.emplace_back(AssetChange{old ? ChangeType::Edited : ChangeType::Added, now.path,
                                   describeAssetChange(old, &now), oldBytes, newBytes},
                       node);
  }
  for (const auto& [path, node] : gone) {
    found.emplace_back(AssetChange{ChangeType::Removed, std::string(path),
                                   describeAssetChange(&oldGraph.assets[node], nullptr), oldGraph.weights[node].bytes},
                       node);
  }
  if (found.empty()) return {};
  std::ranges::sort(found, {}, [](const auto& entry) {
    const auto [less, more] = std::minmax(entry.first.oldBytes, entry.first.newBytes);
    return std::pair(~(more - less), std::string_view(entry.first.path));
  });

  const AssetLoaders oldLoaders(before), newLoaders(after);
  std::vector<AssetChange> changes;
  for (auto& [change, node] : found) {
    if (changes.size() < kMostAssetsWithLoaders)
      change.loaders = (change.type == ChangeType::Removed ? oldLoaders : newLoaders).of(node).actors.size();
    changes.push_back(std::move(change));
  }
  return changes;
}

std::vector<WeightChange> compareWeights(WorldWeights& before, WorldWeights& after) {
  const auto measure = [](WorldWeights& weights) {
    const CellIndex& index = weights.catalog().index();
    return std::pair(findWorstPosition(index, weights.cellCosts(), withAllLayersOn(index)),
                     Blame(weights, alwaysLoadedScope(index)).total().bytes);
  };
  WorstPosition oldWorst, newWorst;
  std::uint64_t oldAlways = 0, newAlways = 0;
  parallelInvoke({[&] { std::tie(oldWorst, oldAlways) = measure(before); },
                  [&] { std::tie(newWorst, newAlways) = measure(after); }});
  const CellIndex& index = after.catalog().index();
  std::vector<std::string> notes = {"at " + formatPoint(newWorst.position),
                                    describeLayers(index, withAllLayersOn(index))};
  for (WorldWeights* side : {&before, &after}) {
    const std::string_view which = side == &before ? "old" : "new";
    const std::size_t unweighed = Blame(*side, worldScope(side->catalog().index())).unweighedAssets().size();
    if (unweighed > 0)
      notes.push_back(fmt::format("{} of the {} world could not be weighed", counted(unweighed, "asset"), which));
    if (!hasAssetGraph(side->catalog().database()))
      notes.push_back(fmt::format("the {} figures are the direct ones of format version 1", which));
  }
  std::erase(notes, "");
  return {{"Worst position", fmt::to_string(fmt::join(notes, "; ")), oldWorst.bytes, newWorst.bytes},
          {"Always loaded", "", oldAlways, newAlways}};
}

}  // namespace worldcook

#include "cooker/assets/assets.h"

#include "cooker/assets/missing_assets.h"
#include "formats/core/level_walk.h"

namespace worldcook {
namespace {

void enterLevel(const ResolvedWorld& world, std::uint32_t level, LevelWalk<std::uint32_t>& walk) {
  walk.enter(level, [&] {
    for (const std::uint32_t actor : world.resolved[level].instances)
      enterLevel(world, world.containers[level].kindOf(actor).instancedLevel, walk);
  });
}

AssetEdges assetsOfWholeLevel(const ResolvedWorld& world, const WorldAssets& assets, std::uint32_t root) {
  LevelWalk<std::uint32_t> walk;
  enterLevel(world, root, walk);
  AssetEdges edges;
  const auto add = [&](const AssetEdges& more) { edges.insert(edges.end(), more.begin(), more.end()); };
  for (const std::uint32_t level : walk.order()) {
    std::ranges::for_each(assets.levels[level].ofKind, add);
    if (world.uses[level].whole) add(assets.levels[level].own);
  }
  keepStrongest(edges);
  return edges;
}

// The levels that it streams must have been weighed.
Weight weighWholeLevel(const ResolvedWorld& world, const WorldAssets& assets, std::uint32_t root,
                       const Expansion& whole) {
  Weight weight = world.containers[root].level.facts.weight;
  for (const Instance& instance : whole.instances) {
    for (const std::uint32_t actor : world.clustersOf(instance).items) {
      weight += weighActor(world, assets, instance.level, actor);
      weight = {std::min(weight.bytes, kMaxWeight), std::min(weight.streamedBytes, kMaxWeight)};
    }
  }
  return weight;
}

}  // namespace

WorldAssets findAssets(const ResolvedWorld& world, const AssetSource& source, Diagnostics& diagnostics) {
  AssetGraph graph = buildAssetGraph(world, source);
  for (const Diagnostic& problem : graph.problems) diagnostics.add(problem);
  reportMissingAssets(world, graph, source, diagnostics);

  WorldAssets& assets = graph.assets;
  LevelWalk<std::uint32_t> walk;
  for (std::uint32_t level = 0; level < assets.levels.size(); ++level) {
    if (world.uses[level].whole) enterLevel(world, level, walk);
  }
  for (const std::uint32_t level : walk.order()) {
    const std::optional<Expansion>& whole = world.uses[level].whole;
    if (!whole) continue;
    assets.levels[level].ofWholeLevel = assetsOfWholeLevel(world, assets, level);
    assets.levels[level].wholeLevelWeight = weighWholeLevel(world, assets, level, *whole);
  }
  return std::move(assets);
}

}  // namespace worldcook

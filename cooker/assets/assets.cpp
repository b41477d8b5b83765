#include "cooker/assets/assets.h"

#include <algorithm>

#include "formats/core/level_walk.h"

namespace worldcook {
namespace {

// Two references may lead to one asset.
template <class Item, class PathOf>
void sortByPath(std::vector<Item>& assets, const PathOf& pathOf) {
  std::ranges::sort(assets, {}, pathOf);
  const auto samePath = [&](const Item& a, const Item& b) { return std::invoke(pathOf, a) == std::invoke(pathOf, b); };
  assets.erase(std::unique(assets.begin(), assets.end(), samePath), assets.end());
}

void enterLevel(const ResolvedWorld& world, std::uint32_t level, LevelWalk<std::uint32_t>& walk) {
  walk.enter(level, [&] {
    for (const std::uint32_t actor : world.resolved[level].instances)
      enterLevel(world, world.containers[level].kindOf(actor).instancedLevel, walk);
  });
}

std::vector<const Asset*> assetsOfWholeLevel(const ResolvedWorld& world, const WorldAssets& assets,
                                             std::uint32_t root) {
  LevelWalk<std::uint32_t> walk;
  enterLevel(world, root, walk);
  std::vector<const Asset*> needed;
  for (const std::uint32_t level : walk.order()) {
    for (std::size_t kind = 0; kind < assets[level].ofKind.size(); ++kind) {
      if (!world.resolved[level].placedKinds[kind]) continue;
      for (const Asset& asset : assets[level].ofKind[kind]) needed.push_back(&asset);
    }
  }
  sortByPath(needed, &Asset::path);
  return needed;
}

}  // namespace

WorldAssets findAssets(const ResolvedWorld& world, const LookUpAsset& lookUp) {
  WorldAssets assets(world.containers.size());
  parallelFor(assets.size(), 1, [&](std::size_t index) {
    const ScannedLevel& level = world.containers[index].level;
    assets[index].ofKind.resize(level.kinds.size());
    parallelFor(level.kinds.size(), 8, [&](std::size_t kind) {
      std::vector<Asset>& found = assets[index].ofKind[kind];
      for (const std::string_view reference : level.kinds[kind].saved->assets.items())
        found.push_back(lookUp(level, reference));
      sortByPath(found, &Asset::path);
    });
  });
  for (std::uint32_t level = 0; level < assets.size(); ++level) {
    if (world.uses[level].whole) assets[level].ofWholeLevel = assetsOfWholeLevel(world, assets, level);
  }
  return assets;
}

}  // namespace worldcook

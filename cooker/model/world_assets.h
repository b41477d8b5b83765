// The graph of a world's assets, and where its actors point into it.
#pragma once

#include <vector>

#include "cooker/model/asset.h"
#include "cooker/model/resolved_world.h"

namespace worldcook {

struct AssetEdge {
  std::uint32_t asset = 0;
  ReferenceType type = ReferenceType::Hard;
};
/// Each asset once, the hard ones first, in the order in which they were named.
using AssetEdges = std::vector<AssetEdge>;

struct LevelAssets {
  std::vector<AssetEdges> ofKind;  ///< For each of the level's kinds. Empty for one that reaches no game.
  AssetEdges own;                  ///< What it needs besides its actors, if a game loads it as a level.
  // These are for a level that some instance streams whole, and include the levels inside it.
  AssetEdges ofWholeLevel;
  Weight wholeLevelWeight;  ///< Of each instance, without assets.
};

struct WorldAssets {
  /// All that the world loads, and what those name without loading it.
  std::vector<Asset> assets;
  std::vector<AssetEdges> needs;  ///< For each asset. Empty for one that is not loaded.
  std::vector<LevelAssets> levels;
};

/// Whether a level's own part is in memory with the actors that it has in cells. That of an embedded one never is.
inline bool loadsOwnPart(const ResolvedWorld& world, std::uint32_t level) {
  return level == 0 || world.containers[level].level.isSublevel;
}

/// Without assets, but with the level that it streams.
Weight weighActor(const ResolvedWorld& world, const WorldAssets& assets, std::uint32_t level, std::uint32_t actor);

}  // namespace worldcook

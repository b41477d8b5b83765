#pragma once

#include "tools/weights/world_weights.h"

namespace worldcook {

/// Answers who loads an asset, directly or not.
class AssetLoaders {
 public:
  explicit AssetLoaders(WorldWeights& weights);

  struct Loaders {
    std::vector<RowId> actors;  ///< Those with the shortest chains first.
    bool mapDoes = false;
    Reach reach;  ///< Against the edges.
  };
  Loaders of(Node asset) const;
  /// From one of those actors, or for kNoRow from the map.
  std::string chainFrom(const Loaders& loaders, RowId actor) const;

 private:
  WorldWeights& weights_;
  LoadGraph neededBy_;
  Lists actorsOfNode_;
};

}  // namespace worldcook

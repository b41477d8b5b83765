#pragma once

#include "cooker/model/partition.h"
#include "cooker/partition/square.h"

namespace worldcook {

/// What tells one cell from another. The default is `Persistent`.
struct CellKey {
  Square square;
  std::int16_t grid = -1;
  bool spatial = false;
  LayerSet layers = kNoLayers;

  bool operator==(const CellKey&) const = default;
};

struct PlacedClusters {
  std::vector<PlacedCluster> clusters;  ///< Instance after instance. Each `cell` is an index into `cells`.
  std::vector<CellKey> cells;           ///< In an order that depends on threads.
  std::vector<Grid> grids;              ///< With the highest top level that the world or a content bundle needs.
};

/// Moves every cluster into the world, and chooses its cell.
PlacedClusters placeClusters(const ResolvedWorld& world, Diagnostics& diagnostics);

}  // namespace worldcook

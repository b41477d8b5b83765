#pragma once

#include "cooker/partition/square.h"
#include "cooker/resolve/world.h"

namespace worldcook {

/// One cluster in one placement of its level.
struct PlacedCluster {
  Box bounds;  ///< In world space.
  Streaming streaming;
  std::uint32_t instance = 0;
  std::uint32_t cell = 0;
  PlacementRule rule = PlacementRule::NotSpatial;
  char crossedAxis = 0;
  bool partitionActors = false, hlodActors = false;
  std::uint32_t memberCount = 0;
  double crossedAt = 0;
};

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
  std::vector<Grid> grids;              ///< With the top levels that the world's bounds ask for.
};

/// Moves every cluster into the world, and chooses its cell.
PlacedClusters placeClusters(const ResolvedWorld& world, Diagnostics& diagnostics);

/// The actors of the cluster at this index, in its level's container.
std::span<const std::uint32_t> membersOf(const ResolvedWorld& world, const PlacedCluster& cluster, std::size_t index);

}  // namespace worldcook

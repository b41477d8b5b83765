// From a world's clusters to its cells.
#pragma once

#include "cooker/partition/placed_clusters.h"

namespace worldcook {

struct PlacedActor {
  std::uint32_t instance = 0;
  std::uint32_t actor = 0;    ///< In its level's container.
  std::uint32_t cluster = 0;  ///< In Partition::clusters.
};

struct Partition {
  /// All but its blocks and stored levels. `Persistent`, if it has actors, is the first cell.
  CellIndex index;
  std::vector<std::string> layerSetNames;  ///< For each of the index's sets,
  std::vector<std::uint32_t> layerHashes;  ///< and likewise.
  std::vector<PlacedCluster> clusters;
  /// Cell after cell. An actor's place here is its id in the database. Within a cell, the order does not depend on
  /// anything outside it.
  std::vector<PlacedActor> actors;
  std::vector<std::uint32_t> firstActors;  ///< For each cell, and one past the last.
};

Partition partitionWorld(const ResolvedWorld& world, Diagnostics& diagnostics);

/// Orders actors so that those alike are together, and the placements of one actor follow each other.
void sortForStorage(const ResolvedWorld& world, const Expansion& expansion, std::span<PlacedActor> actors);

}  // namespace worldcook

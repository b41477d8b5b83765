// A world's cells, and which actors each holds.
#pragma once

#include "cooker/model/resolved_world.h"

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

/// The actors of the cluster at this index, in its level's container.
inline std::span<const std::uint32_t> membersOf(const ResolvedWorld& world, const PlacedCluster& cluster,
                                                std::size_t index) {
  const Instance& instance = world.expansion.instances[cluster.instance];
  return world.clustersOf(instance)[index - instance.firstCluster];
}

/// For the parts of each HLOD actor of the main level, the name of its source cell. One whose build is stale may have
/// none.
using HlodSources = std::map<const WorldParts*, std::string>;

/// How the actors that an HLOD was built from differ from those of its cell today.
struct StaleHlod {
  std::uint32_t actor = 0;  ///< In Partition::actors.
  std::string sourceCell;   ///< Empty if it is gone.
  std::uint32_t sources = 0, gone = 0, moved = 0, added = 0;
  std::string example;
};

struct PlacedActor {
  std::uint32_t instance = 0;
  std::uint32_t actor = 0;    ///< In its level's container.
  std::uint32_t cluster = 0;  ///< In Partition::clusters.
};

struct Partition {
  /// All but its blocks and stored levels. `Persistent`, if it has actors, is the first cell.
  CellIndex index;
  std::vector<std::string> layerSetNames;  ///< For each of the index's sets.
  std::vector<PlacedCluster> clusters;
  /// Cell after cell. An actor's place here is its id in the database. Within a cell, the order does not depend on
  /// anything outside it.
  std::vector<PlacedActor> actors;
  std::vector<std::uint32_t> firstActors;  ///< For each cell, and one past the last.
  /// For each level, its actors in stored order if some instance streams it whole.
  std::vector<std::vector<PlacedActor>> wholeLevels;
  HlodSources hlodSources;
  std::vector<StaleHlod> staleHlods;  ///< By actor.
};

}  // namespace worldcook

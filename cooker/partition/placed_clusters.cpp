#include "cooker/partition/placed_clusters.h"

#include <absl/container/flat_hash_map.h>

#include "cooker/partition/loose_grid.h"
#include "cooker/partition/spatial_hash.h"
#include "formats/core/measures.h"

namespace worldcook {
namespace {

constexpr std::size_t kClustersPerTask = 2048;

PlacedCluster moveIntoWorld(const ResolvedWorld& world, std::uint32_t instanceIndex, std::size_t index,
                            Diagnostics& diagnostics) {
  const Instance& instance = world.expansion.instances[instanceIndex];
  const Container& container = world.containerOf(instance);
  PlacedCluster cluster{.instance = instanceIndex, .partitionActors = true, .hlodActors = true};
  const auto members = membersOf(world, cluster, index);
  cluster.memberCount = static_cast<std::uint32_t>(members.size());
  for (const std::uint32_t actor : members) {
    const Box bounds = transformBox(instance.transform, container.actors[actor].pose->bounds);
    if (withinLimits(bounds)) {
      cluster.bounds.add(bounds);
    } else {
      reportOutOfRange(container.placeOf(actor), diagnostics);
    }
    const ActorClass& actorClass = *container.kindOf(actor).actorClass;
    cluster.partitionActors &= actorClass.partitionActor;
    cluster.hlodActors &= actorClass.hlod;
  }
  cluster.streaming = world.inherit(instance, world.resolved[instance.level].states[members[0]].streaming);
  cluster.streaming.spatial &= !cluster.bounds.empty();
  return cluster;
}

// Gives the world bounds.
Box moveAllIntoWorld(const ResolvedWorld& world, std::vector<PlacedCluster>& clusters, Diagnostics& diagnostics) {
  const std::vector<Instance>& instances = world.expansion.instances;
  clusters.resize(world.expansion.clusterCount);
  PerThread<Box> spatialBounds;
  parallelRanges(clusters.size(), kClustersPerTask, [&](std::size_t begin, std::size_t end) {
    auto next = std::ranges::upper_bound(instances, begin, {}, &Instance::firstCluster);
    Box& bounds = spatialBounds.local();
    for (std::size_t i = begin; i < end; ++i) {
      while (next != instances.end() && next->firstCluster <= i) ++next;
      clusters[i] = moveIntoWorld(world, static_cast<std::uint32_t>(next - instances.begin() - 1), i, diagnostics);
      if (clusters[i].streaming.spatial) bounds.add(clusters[i].bounds);
    }
  });
  Box bounds;
  spatialBounds.forEach([&](const Box& some) { bounds.add(some); });
  return bounds;
}

CellKey chooseCell(const WorldSettings& world, const std::vector<Grid>& grids, PlacedCluster& cluster) {
  std::int16_t gridIndex = std::max<std::int16_t>(cluster.streaming.grid, 0);
  const Grid& grid = grids[gridIndex];
  const bool loose = world.partition.runtimeHash == HashKind::Loose;
  Choice choice{{.gridLevel = loose ? -1 : grid.topLevel}};
  if (cluster.streaming.spatial && !world.grid(gridIndex).persistent) {
    choice = loose ? placeInLooseGrid(grid, world.rules, cluster.bounds)
                   : placeInSpatialHash(grid, world.partition.switches, cluster.bounds, cluster.partitionActors);
  }
  cluster.rule = choice.rule;
  cluster.crossedAxis = choice.crossedAxis;
  cluster.crossedAt = choice.crossedAt;
  if (!choice.spatial && cluster.streaming.layers == kNoLayers) return {};
  if (!choice.spatial && loose && world.rules.sharesPersistentPartition) gridIndex = 0;
  return {choice.square, gridIndex, choice.spatial, cluster.streaming.layers};
}

struct CellNumbers {
  struct Hash {
    std::size_t operator()(const CellKey& key) const {
      return absl::HashOf(key.square.x, key.square.y, key.square.z, key.square.gridLevel, key.grid, key.layers);
    }
  };
  absl::flat_hash_map<CellKey, std::uint32_t, Hash> numbers;
  std::vector<CellKey> keys;

  std::uint32_t numberOf(const CellKey& key) {
    const auto [entry, isNew] = numbers.try_emplace(key, keys.size());
    if (isNew) keys.push_back(key);
    return entry->second;
  }
};

// Each thread numbers the cells that it meets, so that only distinct ones are merged serially.
void chooseCells(const WorldSettings& world, PlacedClusters& placed) {
  struct ThreadCells {
    CellNumbers met;
    std::vector<std::pair<std::size_t, std::size_t>> ranges;
    std::vector<std::uint32_t> merged;
  };
  PerThread<ThreadCells> threads;
  std::vector<PlacedCluster>& clusters = placed.clusters;
  parallelRanges(clusters.size(), kClustersPerTask, [&](std::size_t begin, std::size_t end) {
    ThreadCells& mine = threads.local();
    mine.ranges.emplace_back(begin, end);
    for (std::size_t i = begin; i < end; ++i)
      clusters[i].cell = mine.met.numberOf(chooseCell(world, placed.grids, clusters[i]));
  });
  CellNumbers all;
  std::vector<const ThreadCells*> each;
  threads.forEach([&](ThreadCells& cells) {
    for (const CellKey& key : cells.met.keys) cells.merged.push_back(all.numberOf(key));
    if (!cells.ranges.empty()) each.push_back(&cells);
  });
  parallelFor(each.size(), 1, [&](std::size_t thread) {
    for (const auto& [begin, end] : each[thread]->ranges) {
      for (std::size_t i = begin; i < end; ++i) clusters[i].cell = each[thread]->merged[clusters[i].cell];
    }
  });
  placed.cells = std::move(all.keys);
}

}  // namespace

PlacedClusters placeClusters(const ResolvedWorld& world, Diagnostics& diagnostics) {
  PlacedClusters placed;
  const Box bounds = moveAllIntoWorld(world, placed.clusters, diagnostics);
  for (const GridSettings& settings : world.settings.partition.grids) {
    Grid& grid = placed.grids.emplace_back(settings.grid);
    if (world.settings.partition.runtimeHash == HashKind::Spatial) grid.topLevel = topLevelOf(grid, bounds);
  }
  chooseCells(world.settings, placed);
  return placed;
}

}  // namespace worldcook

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

// The editor partitions each content bundle by itself. Gives each instance's pass: its bundle's root, or 0.
std::vector<std::uint32_t> passesOf(const ResolvedWorld& world) {
  std::vector<std::uint32_t> passes;
  for (const Instance& instance : world.expansion.instances) {
    const std::optional<Extension>& extension = world.containerOf(instance).level.extension;
    passes.push_back(instance.parent != kNone                ? passes[instance.parent]
                     : extension && extension->contentBundle ? instance.level
                                                             : 0);
  }
  return passes;
}

// For each pass, the bounds of what is spatial in its own level: before inheritance, and before any actor filter.
std::vector<Box> worldBoundsOf(const ResolvedWorld& world, const std::vector<std::uint32_t>& passes,
                               const std::vector<PlacedCluster>& clusters) {
  std::vector<Box> bounds(world.expansion.rootCount);
  for (std::size_t i = 0; i < clusters.size(); ++i) {
    const PlacedCluster& cluster = clusters[i];
    const ResolvedLevel& level = world.resolved[world.expansion.instances[cluster.instance].level];
    if (level.states[membersOf(world, cluster, i)[0]].streaming.spatial)
      bounds[passes[cluster.instance]].add(cluster.bounds);
  }
  for (std::size_t i = 0; i < passes.size(); ++i) {
    const Instance& instance = world.expansion.instances[i];
    if (!instance.filtered) continue;
    const ResolvedLevel& level = world.resolved[instance.level];
    for (const std::uint32_t actor : level.clusters.items) {
      const Box box = transformBox(instance.transform, world.containerOf(instance).actors[actor].pose->bounds);
      if (level.states[actor].streaming.spatial && withinLimits(box)) bounds[passes[i]].add(box);
    }
  }
  return bounds;
}

void moveAllIntoWorld(const ResolvedWorld& world, std::vector<PlacedCluster>& clusters, Diagnostics& diagnostics) {
  const std::vector<Instance>& instances = world.expansion.instances;
  clusters.resize(world.expansion.clusterCount);
  parallelRanges(clusters.size(), kClustersPerTask, [&](std::size_t begin, std::size_t end) {
    auto next = std::ranges::upper_bound(instances, begin, {}, &Instance::firstCluster);
    for (std::size_t i = begin; i < end; ++i) {
      while (next != instances.end() && next->firstCluster <= i) ++next;
      clusters[i] = moveIntoWorld(world, static_cast<std::uint32_t>(next - instances.begin() - 1), i, diagnostics);
    }
  });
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
template <class GridsOf>
void chooseCells(const WorldSettings& world, const GridsOf& gridsOf, PlacedClusters& placed) {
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
      clusters[i].cell = mine.met.numberOf(chooseCell(world, gridsOf(clusters[i]), clusters[i]));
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
  moveAllIntoWorld(world, placed.clusters, diagnostics);
  for (const GridSettings& settings : world.settings.partition.grids) placed.grids.push_back(settings.grid);

  const std::vector<std::uint32_t> passes = passesOf(world);
  std::vector<std::vector<Grid>> gridsOfPass(world.expansion.rootCount, placed.grids);
  if (world.settings.partition.runtimeHash == HashKind::Spatial) {
    const std::vector<Box> bounds = worldBoundsOf(world, passes, placed.clusters);
    for (std::size_t pass = 0; pass < bounds.size(); ++pass) {
      for (std::size_t i = 0; i < placed.grids.size(); ++i) {
        gridsOfPass[pass][i].topLevel = topLevelOf(placed.grids[i], bounds[pass]);
        placed.grids[i].topLevel = std::max(placed.grids[i].topLevel, gridsOfPass[pass][i].topLevel);
      }
    }
  }
  chooseCells(
      world.settings,
      [&](const PlacedCluster& cluster) -> const std::vector<Grid>& { return gridsOfPass[passes[cluster.instance]]; },
      placed);
  return placed;
}

}  // namespace worldcook

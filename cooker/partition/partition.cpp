#include "cooker/partition/partition.h"

#include <absl/container/flat_hash_map.h>

#include <set>

#include "cooker/partition/cell_names.h"
#include "cooker/partition/loose_grid.h"
#include "cooker/partition/placed_clusters.h"
#include "cooker/partition/spatial_hash.h"
#include "cooker/partition/stale_hlods.h"

namespace worldcook {
namespace {

// Renumbers the keys' layer sets by content, and gives each set's suffix.
std::vector<LayerSuffix> addLayerSets(const ResolvedWorld& world, std::vector<CellKey>& keys, Partition& partition) {
  absl::flat_hash_map<LayerSet, std::uint32_t> numbers{{kNoLayers, 0}};
  for (const CellKey& key : keys) numbers.try_emplace(key.layers);
  std::map<std::vector<std::uint32_t>, LayerSet> sorted;
  for (const auto& [set, number] : numbers) sorted.emplace(world.layerSets->layersOf(set), set);
  std::vector<LayerSuffix> suffixes;
  std::set<std::string> taken;
  for (const auto& [layers, set] : sorted) {
    numbers[set] = static_cast<std::uint32_t>(suffixes.size());
    LayerSuffix suffix = layerSuffixOf(world.settings, layers);
    // The editor's hash is the same for {Day, Night} and {DayNight}, but a cell's name must tell it apart.
    while (!taken.insert(suffix.text).second) suffix.text += '+';
    suffixes.push_back(std::move(suffix));
    partition.layerSetNames.push_back(world.layerSets->namesOf(set, world.settings.layers));
    partition.index.layerSets.push_back(layers);
  }
  for (CellKey& key : keys) key.layers = numbers[key.layers];
  return suffixes;
}

// Sorts the keys, and lists each cell's actors.
void gatherActors(const ResolvedWorld& world, std::vector<CellKey>& keys, Partition& partition) {
  std::vector<std::pair<CellKey, std::uint32_t>> sorted;
  sorted.reserve(keys.size());
  for (const CellKey& key : keys) sorted.emplace_back(key, sorted.size());
  std::ranges::sort(sorted, {}, [](const auto& entry) {
    const CellKey& key = entry.first;
    return std::tie(key.grid, key.square.gridLevel, key.square.y, key.square.x, key.square.z, key.layers);
  });
  std::vector<std::uint32_t> rank(keys.size());
  for (std::uint32_t i = 0; i < keys.size(); ++i) keys[i] = sorted[i].first, rank[sorted[i].second] = i;

  std::vector<std::uint32_t>& starts = partition.firstActors;
  starts.assign(keys.size() + 2, 0);
  for (std::uint32_t i = 0; i < partition.clusters.size(); ++i) {
    PlacedCluster& cluster = partition.clusters[i];
    cluster.cell = rank[cluster.cell];
    starts[cluster.cell + 2] += cluster.memberCount;
  }
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  partition.actors.resize(starts.back());
  for (std::uint32_t i = 0; i < partition.clusters.size(); ++i) {
    const PlacedCluster& cluster = partition.clusters[i];
    for (const std::uint32_t actor : membersOf(world, cluster, i)) {
      partition.actors[starts[cluster.cell + 1]++] = {cluster.instance, actor, i};
    }
  }
  starts.pop_back();
}

Cell makeCell(const WorldSettings& world, const Partition& partition, const CellKey& key, const std::string& suffix,
              std::span<const PlacedActor> actors) {
  const Square& square = key.square;
  Cell cell{.grid = key.grid,
            .level = square.gridLevel,
            .x = square.x,
            .y = square.y,
            .z = square.z,
            .spatial = key.spatial,
            .alwaysLoaded = key.grid < 0,
            .hlod = key.grid >= 0,
            .layerSet = key.layers};
  cell.name = cell.alwaysLoaded ? std::string(kPersistentCell) : squareName(world, cell) + suffix;
  cell.actorCount = static_cast<std::uint32_t>(actors.size());
  for (const PlacedActor& actor : actors) {
    const PlacedCluster& cluster = partition.clusters[actor.cluster];
    cell.contentBounds.add(cluster.bounds);
    cell.hlod &= cluster.hlodActors;
  }
  cell.bounds = cell.contentBounds;
  if (cell.spatial && world.partition.runtimeHash == HashKind::Loose) {
    cell.bounds = looseStreamingBounds(world.grid(key.grid), world.rules, square, cell.contentBounds);
  } else if (cell.spatial) {
    cell.bounds = spatialSquareBounds(partition.index.grids[key.grid], square);
    cell.bounds.min.z = cell.contentBounds.min.z;
    cell.bounds.max.z = cell.contentBounds.max.z;
  }
  return cell;
}

// Orders actors so that those alike are together, and the placements of one actor follow each other.
void sortForStorage(const ResolvedWorld& world, const Expansion& expansion, std::span<PlacedActor> actors) {
  struct Keyed {
    const ScannedLevel* level;
    std::uint64_t kindAndActor;
    PlacedActor actor;
  };
  std::vector<Keyed> keyed;
  keyed.reserve(actors.size());
  for (const PlacedActor& actor : actors) {
    const Container& container = world.containerOf(expansion.instances[actor.instance]);
    keyed.push_back({&container.level, std::uint64_t{container.actors[actor.actor].kind} << 32 | actor.actor, actor});
  }
  std::ranges::sort(keyed, [](const Keyed& a, const Keyed& b) {
    if (a.level != b.level) return std::tie(a.level->file, a.level->name) < std::tie(b.level->file, b.level->name);
    return std::tie(a.kindAndActor, a.actor.instance) < std::tie(b.kindAndActor, b.actor.instance);
  });
  std::ranges::transform(keyed, actors.begin(), &Keyed::actor);
}

std::vector<PlacedActor> actorsOfWholeLevel(const ResolvedWorld& world, const Expansion& whole) {
  std::vector<PlacedActor> actors;
  for (std::uint32_t i = 0; i < whole.instances.size(); ++i) {
    for (const std::uint32_t actor : world.resolved[whole.instances[i].level].clusters.items)
      actors.push_back({i, actor});
  }
  sortForStorage(world, whole, actors);
  return actors;
}

CellIndex describeWorld(const ResolvedWorld& world, std::vector<Grid> grids) {
  const PartitionSettings& settings = world.settings.partition;
  const std::string& level = world.containers[0].level.name;
  return {level.substr(level.rfind('/') + 1), settings.runtimeHash,         settings.layerLogic,
          *settings.serverStreaming,          *settings.serverStreamingOut, std::move(grids),
          world.settings.layers.layers};
}

}  // namespace

Partition partitionWorld(const ResolvedWorld& world, Diagnostics& diagnostics) {
  PlacedClusters placed = placeClusters(world, diagnostics);
  Partition partition{.index = describeWorld(world, std::move(placed.grids)), .clusters = std::move(placed.clusters)};
  std::vector<CellKey>& keys = placed.cells;
  const std::vector<LayerSuffix> suffixes = addLayerSets(world, keys, partition);
  gatherActors(world, keys, partition);
  partition.index.cells.resize(keys.size());
  parallelFor(keys.size(), keys.size() / 256 + 8, [&](std::size_t i) {
    const std::span actors(partition.actors.begin() + partition.firstActors[i],
                           partition.actors.begin() + partition.firstActors[i + 1]);
    sortForStorage(world, world.expansion, actors);
    partition.index.cells[i] = makeCell(world.settings, partition, keys[i], suffixes[keys[i].layers].text, actors);
  });
  for (const LevelUse& use : world.uses)
    partition.wholeLevels.push_back(use.whole ? actorsOfWholeLevel(world, *use.whole) : std::vector<PlacedActor>());
  partition.hlodSources = findHlodSources(world, partition.index, suffixes);
  partition.staleHlods = findStaleHlods(world, partition);
  return partition;
}

}  // namespace worldcook

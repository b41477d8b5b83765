#include "cooker/write/layout.h"

namespace worldcook {
namespace {

// Blocks bound the memory that a huge cell needs, and let all threads share it.
constexpr std::uint64_t kBlockBytes = 1 << 20;
constexpr std::uint64_t kBatchBytes = 256 << 10;
constexpr std::uint64_t kBytesPerEntry = 256;

void describeKinds(Layout& layout) {
  const ResolvedWorld& world = layout.world;
  std::uint32_t nextId = 0;
  for (std::uint32_t level = 0; level < world.resolved.size(); ++level) {
    const Container& container = world.containers[level];
    const ResolvedLevel& resolved = world.resolved[level];
    std::vector<StoredKind>& kinds = layout.kinds.emplace_back(container.level.kinds.size());
    for (const std::uint32_t actor : resolved.instances) {
      if (resolved.states[actor].role != Role::StreamedInstance) continue;
      kinds[container.actors[actor].kind].streamedLevel = container.kindOf(actor).instancedLevel;
    }
    for (std::size_t i = 0; i < kinds.size(); ++i) {
      if (!resolved.placedKinds[i]) continue;
      if (world.isInMainWorld(level) || world.uses[level].embedded > 0) kinds[i].id = nextId++;
      if (const auto& tags = container.level.kinds[i].settings().tags) kinds[i].tags.assign(tags->begin(), tags->end());
      for (const AssetEdge& edge : layout.assets.levels[level].ofKind[i]) {
        if (edge.type == ReferenceType::Hard) kinds[i].assets.push_back(layout.assets.assets[edge.asset].path);
      }
    }
  }
}

// Roughly what each actor adds to a block.
std::vector<std::uint32_t> weigh(const ResolvedWorld& world, const Expansion& expansion,
                                 std::span<const PlacedActor> actors) {
  std::vector<std::uint32_t> weights(actors.size());
  parallelFor(actors.size(), 4096, [&](std::size_t i) {
    const PlacedActor& actor = actors[i];
    const Instance& instance = expansion.instances[actor.instance];
    weights[i] = world.containerOf(instance).actors[actor.actor].payloadBytes;
  });
  return weights;
}

struct Planner {
  Layout& layout;
  std::uint64_t batchBytes = kBatchBytes;

  void add(const BlockPlan& block, std::uint64_t bytes) {
    if (batchBytes >= kBatchBytes) {
      layout.batchStarts.push_back(static_cast<std::uint32_t>(layout.blocks.size()));
      batchBytes = 0;
    }
    batchBytes += bytes;
    layout.roughBytes += bytes;
    layout.blocks.push_back(block);
  }

  BlockRange addActors(const Expansion& expansion, std::span<const PlacedActor> actors,
                       std::span<const std::uint32_t> weights, std::uint32_t cell) {
    const auto first = static_cast<std::uint32_t>(layout.blocks.size());
    const auto repeats = [&](std::size_t i) {
      return actors[i].actor == actors[i - 1].actor &&
             expansion.instances[actors[i].instance].level == expansion.instances[actors[i - 1].instance].level;
    };
    for (std::size_t begin = 0, end = 0; begin < actors.size(); begin = end) {
      std::uint64_t bytes = 0;
      for (; end < actors.size(); ++end) {
        const std::uint64_t more = kBytesPerEntry + (end > begin && repeats(end) ? 0 : weights[end]);
        if (end > begin && bytes + more > kBlockBytes) break;
        bytes += more;
      }
      add({&expansion, actors.subspan(begin, end - begin), cell}, bytes);
    }
    return {first, static_cast<std::uint32_t>(layout.blocks.size()) - first};
  }

  void addCells() {
    const Partition& partition = layout.partition;
    const Expansion& expansion = layout.world.expansion;
    const std::vector<std::uint32_t> weights = weigh(layout.world, expansion, partition.actors);
    for (std::uint32_t i = 0; i < partition.index.cells.size(); ++i) {
      Cell& cell = layout.index.cells[i];
      const std::uint32_t first = partition.firstActors[i];
      cell.blocks = addActors(expansion, std::span(partition.actors).subspan(first, cell.actorCount),
                              std::span(weights).subspan(first), i);
    }
  }

  void addLevel(std::uint32_t level) {
    const ResolvedWorld& world = layout.world;
    const ScannedLevel& scanned = world.containers[level].level;
    StoredLevel& stored = layout.index.levels.emplace_back(StoredLevel{scanned.name});
    if (const std::optional<Expansion>& whole = world.uses[level].whole) {
      const std::vector<PlacedActor>& actors = layout.partition.wholeLevels[level];
      stored.actorBlocks = addActors(*whole, actors, weigh(world, *whole, actors), kNone);
    }
    if (scanned.facts.shared.size == 0) return;
    stored.sharedBlocks = {static_cast<std::uint32_t>(layout.blocks.size()), 1};
    add({.level = level}, scanned.facts.shared.size);
  }
};

}  // namespace

Layout planLayout(const ResolvedWorld& world, const WorldAssets& assets, const Partition& partition) {
  Layout layout{world, assets, partition, partition.index};
  describeKinds(layout);
  layout.actorIds.resize(world.expansion.actorCount, kNone);
  parallelFor(partition.actors.size(), 16384, [&](std::size_t id) {
    const PlacedActor& actor = partition.actors[id];
    layout.actorIds[world.expansion.instances[actor.instance].firstActor + actor.actor] =
        static_cast<std::uint32_t>(id);
  });
  Planner planner{layout};
  planner.addCells();
  for (std::uint32_t level = 0; level < world.resolved.size(); ++level) planner.addLevel(level);
  layout.batchStarts.push_back(static_cast<std::uint32_t>(layout.blocks.size()));
  return layout;
}

SqlValue guidValue(const Guid& guid, Arena& arena) {
  return SqlValue::blob(arena.copy(bytesOf(guidBlob(guid))));
}

}  // namespace worldcook

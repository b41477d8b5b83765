// What goes where in the database: which actors make each block, and the ids of kinds and actors.
#pragma once

#include "cooker/model/partition.h"
#include "cooker/model/world_assets.h"
#include "formats/database/tables/row_values.h"

namespace worldcook {

/// A kind as blocks and rows have it.
struct StoredKind {
  std::uint32_t id = kNone;             ///< kNone if no cell has an actor of this kind.
  std::uint32_t streamedLevel = kNone;  ///< The level that its actors stream whole.
  std::vector<std::string_view> tags, assets;
};

struct BlockPlan {
  const Expansion* expansion = nullptr;  ///< Null for a level's shared data.
  std::span<const PlacedActor> actors;
  std::uint32_t cell = kNone;
  std::uint32_t level = kNone;  ///< For shared data.
};

struct Layout {
  const ResolvedWorld& world;
  const WorldAssets& assets;
  const Partition& partition;
  CellIndex index;  ///< The partition's, with its stored levels and block ranges. The writer adds the blocks.
  std::vector<std::vector<StoredKind>> kinds;  ///< For each level.
  std::vector<BlockPlan> blocks;
  /// Where each batch of blocks starts, and the last one's end. A batch is one thread's task.
  std::vector<std::uint32_t> batchStarts;
  std::vector<std::uint32_t> actorIds;  ///< At Instance::firstActor plus an actor's index in its level.
  std::uint64_t roughBytes = 0;         ///< Of all blocks, uncompressed.

  /// An instance's id in the view, which does not list roots; kNone for those.
  std::uint32_t rowOf(std::uint32_t instance) const {
    return instance < world.expansion.rootCount ? kNone : instance - world.expansion.rootCount;
  }
  std::uint32_t idOf(const Instance& instance, std::uint32_t actor) const {
    return actorIds[instance.firstActor + actor];
  }
};

Layout planLayout(const ResolvedWorld& world, const WorldAssets& assets, const Partition& partition);

/// A guid as a row's value, kept in the arena.
SqlValue guidValue(const Guid& guid, Arena& arena);

}  // namespace worldcook

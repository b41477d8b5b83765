// A world with its levels validated and its level instances expanded.
#pragma once

#include "cooker/model/resolved_level.h"

namespace worldcook {

/// What an actor filter leaves of a level.
struct FilteredLevel {
  Lists clusters;
  std::vector<bool> dropped;  ///< For each actor.
};

/// One placement of a level.
struct Instance {
  std::uint32_t level = 0;
  std::uint32_t parent = kNone;             ///< kNone for a root.
  std::uint32_t actor = kNone;              ///< In the parent's level; kNone for a root, and for a classic sublevel.
  Guid id;                                  ///< Zero for a root.
  Transform transform;                      ///< From the level's space to the root's.
  Streaming streaming;                      ///< What its actors inherit.
  const FilteredLevel* filtered = nullptr;  ///< Null if it has all its level's actors.
  /// The instances that those settings come from, or kNone.
  std::uint32_t spatialFrom = kNone, gridFrom = kNone;
  std::uint64_t firstCluster = 0;  ///< How many clusters the instances before it have,
  std::uint64_t firstActor = 0;    ///< and how many actors.
};

/// Root levels and all that they embed, each instance after its parent.
struct Expansion {
  std::vector<Instance> instances;
  std::uint32_t rootCount = 0;  ///< The roots come first: one level and, in a world, its extensions.
  std::uint64_t clusterCount = 0, actorCount = 0;
};

struct LevelUse {
  std::uint64_t embedded = 0, streamed = 0;
  bool editorStreamsWhole = false;  ///< Some instance embeds it only because its tag was produced.
  /// Set if some instance streams it whole. Its root is moved by the level's pivot.
  std::optional<Expansion> whole;
};

struct ResolvedWorld {
  std::deque<Container> containers;  ///< The main level first.
  std::vector<PlacedSublevel> sublevels;
  WorldSettings settings;
  std::unique_ptr<LayerSets> layerSets = std::make_unique<LayerSets>();
  std::vector<ResolvedLevel> resolved;
  std::vector<LevelUse> uses;
  Expansion expansion;
  std::deque<FilteredLevel> filteredLevels;

  const Container& containerOf(const Instance& instance) const { return containers[instance.level]; }
  const Lists& clustersOf(const Instance& instance) const {
    return instance.filtered ? instance.filtered->clusters : resolved[instance.level].clusters;
  }
  bool isInMainWorld(std::uint32_t level) const { return belongsToMainWorld(level, containers[level].level); }
  /// What an actor's own settings come to inside an instance.
  Streaming inherit(const Instance& instance, const Streaming& own) const;
};

void reportOutOfRange(Place place, Diagnostics& diagnostics);

}  // namespace worldcook

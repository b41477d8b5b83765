// A world with its levels validated and its level instances expanded.
#pragma once

#include "cooker/model/resolved_level.h"

namespace worldcook {

/// One placement of a level.
struct Instance {
  std::uint32_t level = 0;
  std::uint32_t parent = kNone;  ///< kNone at the root.
  std::uint32_t actor = kNone;   ///< In the parent's level; kNone at the root, and for a classic sublevel.
  Guid id;                       ///< Zero at the root.
  Transform transform;           ///< From the level's space to the root's.
  Streaming streaming;           ///< What its actors inherit.
  /// The instances that those settings come from, or kNone.
  std::uint32_t spatialFrom = kNone, gridFrom = kNone;
  std::uint64_t firstCluster = 0;  ///< How many clusters the instances before it have,
  std::uint64_t firstActor = 0;    ///< and how many actors.
};

/// A root level and all that it embeds, each instance after its parent.
struct Expansion {
  std::vector<Instance> instances;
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
  std::vector<std::uint32_t> sublevels;
  WorldSettings settings;
  std::unique_ptr<LayerSets> layerSets = std::make_unique<LayerSets>();
  std::vector<ResolvedLevel> resolved;
  std::vector<LevelUse> uses;
  Expansion expansion;

  const Container& containerOf(const Instance& instance) const { return containers[instance.level]; }
  /// What an actor's own settings come to inside an instance.
  Streaming inherit(const Instance& instance, const Streaming& own) const;
};

void reportOutOfRange(Place place, Diagnostics& diagnostics);

}  // namespace worldcook

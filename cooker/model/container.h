// The actor descriptors of one level, with attached actors placed.
#pragma once

#include "cooker/model/scanned_level.h"

namespace worldcook {

struct ContainedActor {
  Guid guid;
  const ActorRecord* record = nullptr;
  const Pose* pose = nullptr;  ///< In level space, and within the limits.
  std::uint32_t kind = 0;
  std::uint32_t parent = kNone;
  // Copies, so that a pass in guid order touches no record: those lie in the order of their files.
  std::uint32_t payloadBytes = 0;
  bool hasBounds = false, boundsEstimated = false, hasReferences = false;
  bool isPlain = false;  ///< Its record's pose is final, and it adds nothing to its world.
};

/// Its order depends on the level's content alone, never on that of files or threads.
struct Container {
  ScannedLevel level;
  std::vector<ContainedActor> actors;  ///< By guid.
  std::vector<const WorldParts*> worldParts;
  std::vector<std::uint32_t> parentsFirst;  ///< The attached actors, each after its parent.
  EngineMinor savedBy = 0;                  ///< The newest that saved any of it.
  std::deque<Pose> poses;                   ///< Those that differ from their records'.

  /// kNone if there is no such actor.
  std::uint32_t find(const Guid& guid) const {
    const auto found = std::ranges::lower_bound(actors, guid, {}, &ContainedActor::guid);
    return found != actors.end() && found->guid == guid ? static_cast<std::uint32_t>(found - actors.begin()) : kNone;
  }
  const LevelKind& kindOf(std::uint32_t actor) const { return level.kinds[actors[actor].kind]; }
  Place placeOf(std::uint32_t actor) const { return level.placeOf(*actors[actor].record); }
};

/// A ScannedWorld whose levels have become containers.
struct ContainedWorld {
  ProjectSettings project;
  std::deque<Container> containers;
  std::vector<PlacedSublevel> sublevels;
};

}  // namespace worldcook

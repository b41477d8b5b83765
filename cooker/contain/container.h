// The actor descriptors of one level, with class defaults filled in and attached actors placed.
#pragma once

#include <deque>

#include "cooker/scan/project.h"

namespace worldcook {

constexpr std::uint32_t kNone = ~0U;

/// What the actors of one ActorKind share in a level.
struct Kind {
  const ActorClass* actorClass = nullptr;
  std::vector<Asset> assets;
  std::uint32_t instancedLevel = kNone;  ///< For a level instance, its level's index in the world.

  const ActorSettings& settings() const { return actorClass->settings; }
  bool isInstance() const {
    return !settings().instancedLevel.value_or("").empty() && settings().instanceMode != InstanceMode::None;
  }
};

struct ContainedActor {
  Guid guid;
  const ActorRecord* record = nullptr;
  const Pose* pose = nullptr;  ///< In level space, and within the limits.
  std::uint32_t kind = 0;
  std::uint32_t parent = kNone;
  std::uint32_t dataBytes = 0;
  bool hasBounds = false;
  bool boundsEstimated = false;
  bool hasReferences = false;
};

/// Its order depends on the level's content alone, never on that of files or threads.
struct Container {
  ScannedLevel level;
  std::vector<ContainedActor> actors;  ///< By guid.
  std::vector<Kind> kinds;             ///< By class, then assets, so that similar actors compress together.
  std::vector<const WorldParts*> worldParts;
  std::vector<std::uint32_t> parentsFirst;  ///< The attached actors, each after its parent.
  EngineMinor savedBy = 0;                  ///< The newest that saved any of it.

  std::deque<ActorClass> classes;
  std::deque<Pose> poses;  ///< Those that differ from their records'.

  /// kNone if there is no such actor.
  std::uint32_t find(const Guid& guid) const;
  const Kind& kindOf(std::uint32_t actor) const { return kinds[actors[actor].kind]; }
  Place placeOf(std::uint32_t actor) const { return level.placeOf(*actors[actor].record); }
};

Container contain(ScannedLevel level, Project& project, Diagnostics& diagnostics);

}  // namespace worldcook

#pragma once

#include <unordered_map>
#include <vector>

#include "worldcook/actor.h"

namespace worldcook {

/// Owns a world's actors, and calls their hooks in order. Any hook may spawn or destroy actors, so a dead actor keeps
/// its place in the list until sweep(), and each step first checks where the actor stands.
class ActorRegistry {
 public:
  static constexpr std::uint32_t kActivationPasses = 4;

  explicit ActorRegistry(World& world) : world_(world) {}

  /// Makes an actor for each view, then tells each that it is loaded. The views must outlive the actors' destroy().
  std::vector<ActorHandle> load(std::span<const ActorView> views);
  void activate(Actor& actor, std::uint32_t pass);
  void leaveWorld(Actor& actor, EndPlayReason reason);
  void destroy(Actor& actor, EndPlayReason reason);

  ActorHandle beginSpawn(std::string_view className, const Transform& transform);
  void finishSpawn(Actor& actor);

  void beginPlay();
  bool hasBegunPlay() const { return playing_; }
  void tick(double deltaSeconds);
  /// Every actor ends play while all the others can still be found. Nothing spawns until clear() is over.
  void endPlay(EndPlayReason reason);
  void clear();
  /// Hands the dead actors to the game's collector.
  void sweep();

  ActorHandle find(const Guid& guid) const;
  std::vector<ActorHandle> all() const;

 private:
  using Stage = Actor::Stage;

  ActorHandle adopt(std::unique_ptr<Actor> actor, const Guid& guid, const Transform& transform);
  static bool advance(Actor& actor, Stage from, Stage to);
  static void stopPlaying(Actor& actor, EndPlayReason reason);

  World& world_;
  std::vector<std::unique_ptr<Actor>> actors_;
  std::unordered_map<Guid, Actor*> byGuid_;
  std::uint64_t spawned_ = 0;
  bool playing_ = false, ending_ = false, anyDead_ = false;
};

}  // namespace worldcook

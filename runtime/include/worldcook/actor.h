#pragma once

#include <functional>
#include <memory>

#include "worldcook/actor_view.h"

namespace worldcook {

class Actor;
class World;

enum class EndPlayReason : std::uint8_t {
  Destroyed,
  LifeSpanExpired,
  RemovedFromWorld,  ///< Its cell was hidden. If the cell stays loaded and is shown again, the same object plays again.
  LevelTransition,
  EndPlayInEditor,
  Quit,
};

/// Refers to an actor without keeping it. It is empty once the actor is unloaded or destroyed, and may outlive the
/// game.
class ActorHandle {
 public:
  ActorHandle() = default;

  Actor* get() const { return target_ ? *target_ : nullptr; }
  Actor* operator->() const { return get(); }
  explicit operator bool() const { return get() != nullptr; }

 private:
  friend class ActorRegistry;

  std::shared_ptr<Actor*> target_;
};

/// Derive from this, and register a factory with the game instance. The hooks must not throw. They may spawn and
/// destroy actors, this one included. The constructor cannot use the world.
class Actor {
 public:
  Actor() = default;
  Actor(const Actor&) = delete;
  virtual ~Actor() = default;

  /// A spawned actor gets one that is unique in its world.
  const Guid& guid() const { return guid_; }
  const ActorHandle& handle() const { return handle_; }
  /// Null for a spawned actor. This and world() are null from beginDestroy() on.
  const ActorView* cooked() const { return cooked_; }
  World* world() const { return world_; }
  bool playing() const { return stage_ == Stage::Playing; }

  Transform transform;
  double lifeSpan = 0;  ///< Seconds of play left before it is destroyed. 0 is for ever.

  // A loaded actor starts with this, and waits here while its cell is only loaded.
  virtual void postLoad() {}

  // A spawned actor starts with these. Its components are registered after the first; a deferred spawn waits after the
  // second.
  virtual void postSpawnInitialize() {}
  virtual void postActorCreated() {}
  virtual void onConstruction() {}

  // Joining the world. All actors of a cell register, then all pre-initialise, then all initialise, then all begin
  // play.
  virtual void registerComponents() {}
  virtual void preInitializeComponents() {}
  virtual void initializeComponents() {}
  virtual void postInitializeComponents() {}
  /// Waits until the world has begun play.
  virtual void beginPlay() {}

  virtual void tick(double /*deltaSeconds*/) {}
  /// Only for an HLOD actor, which starts hidden.
  virtual void setHlodVisible(bool /*visible*/) {}

  // Leaving the world. Each is called only if its counterpart was.
  virtual void endPlay(EndPlayReason /*reason*/) {}
  virtual void unregisterComponents() {}

  // Collection, at the end of a later tick.
  virtual void beginDestroy() {}
  /// False postpones the rest to a later tick. The game instance's destructor waits for true.
  virtual bool isReadyForFinishDestroy() { return true; }
  virtual void finishDestroy() {}

 private:
  friend class ActorRegistry;

  enum class Stage : std::uint8_t { Outside, AwaitingFinish, Registered, PreInitialized, Initialized, Playing };

  Guid guid_;
  ActorHandle handle_;
  const ActorView* cooked_ = nullptr;
  World* world_ = nullptr;
  Stage stage_ = Stage::Outside;
  bool doomed_ = false;
};

/// May give null, to leave the actor out.
using ActorFactory = std::function<std::unique_ptr<Actor>()>;

}  // namespace worldcook

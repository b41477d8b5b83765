#pragma once

#include <any>
#include <unordered_map>

#include "worldcook/world_context.h"

namespace worldcook {

class GarbageCollector;

struct GameOptions {
  /// For a URL that names no map, and after a disconnect.
  std::string defaultMap;
  /// The database of a map. Empty: the map's name with `.cells` added, from the working folder.
  std::function<std::filesystem::path(const std::string& map)> findMap;
  /// For every map. Its listener, if any, hears of each cell beside the world, with one activation pass.
  StreamerOptions streaming;

  /// The maps are open and nothing has been loaded: the time to set layer states.
  std::function<void(World&)> mapsOpened;
  /// The actor is initialised, and has not begun play.
  std::function<void(Actor&)> actorSpawned;
};

/// What outlives worlds. Use it, and all that it owns, from one thread at a time. Nothing here throws but
/// std::bad_alloc, and the host's functions must not throw either.
class GameInstance {
 public:
  explicit GameInstance(GameOptions options);
  GameInstance(const GameInstance&) = delete;
  /// Ends each world, and waits until every actor has been collected.
  ~GameInstance();

  const GameOptions& options() const { return options_; }
  /// A cooked actor is made by the factory of its class, else by that of its native class, else as a plain Actor.
  /// Names match in any case.
  void registerClass(std::string_view className, ActorFactory factory);

  /// It lives until it is destroyed, or the game instance is. Neither may happen inside a tick.
  WorldContext& createContext(WorldType type = WorldType::Game);
  void destroyContext(WorldContext& context);
  /// Null while that context is being destroyed.
  WorldContext* contextOf(const World& world) const;

  /// The host's own state, which actors reach through World::game().
  std::any data;

 private:
  friend class ActorRegistry;
  friend class WorldContext;

  const ActorFactory* findFactory(std::string_view className) const;

  GameOptions options_;
  std::unordered_map<std::string, ActorFactory> factories_;
  std::unique_ptr<GarbageCollector> garbage_;
  std::vector<std::unique_ptr<WorldContext>> contexts_;
};

}  // namespace worldcook

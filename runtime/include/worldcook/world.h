#pragma once

#include "worldcook/actor.h"
#include "worldcook/streamer.h"

namespace worldcook {

class ActorRegistry;
class GameInstance;
class WorldMap;

/// Only `Game` and `PlayInEditor` worlds begin play and stream as they tick.
enum class WorldType : std::uint8_t { None, Game, Editor, PlayInEditor, EditorPreview, GamePreview, GameRpc, Inactive };

/// The actors of one or more open maps, and those spawned among them. A WorldContext makes and ticks it.
class World {
 public:
  World(const World&) = delete;
  ~World();

  GameInstance& game() const { return game_; }
  WorldType type() const { return type_; }
  bool hasBegunPlay() const;
  /// Map 0 is the persistent one. Null past the last, and while the maps are being closed.
  Streamer* streamer(std::size_t map = 0) const;

  /// Empty unless the actor is loaded. This is how an ActorView's parent and references resolve.
  ActorHandle find(const Guid& guid) const;
  /// In the order that they were made.
  std::vector<ActorHandle> actors() const;

  /// The actor is in no cell, and stays until it is destroyed or the map ends. Empty if the class has no factory.
  ActorHandle spawn(std::string_view className, const Transform& transform = {});
  /// Stops before onConstruction(), until finishSpawning().
  ActorHandle spawnDeferred(std::string_view className, const Transform& transform = {});
  void finishSpawning(const ActorHandle& actor);
  /// A placed actor comes back when its cell is next loaded.
  void destroy(const ActorHandle& actor);

  bool paused = false;  ///< Nothing streams or ticks.

 private:
  friend class WorldContext;
  using Maps = std::vector<std::unique_ptr<WorldMap>>;

  World(GameInstance& game, WorldType type);
  bool isGame() const { return type_ == WorldType::Game || type_ == WorldType::PlayInEditor; }
  void begin(Maps maps, std::span<const StreamingSource> sources);
  UpdateResult tick(double deltaSeconds, std::span<const StreamingSource> sources);
  void end(EndPlayReason reason);

  GameInstance& game_;
  WorldType type_;
  std::unique_ptr<ActorRegistry> actors_;
  Maps maps_;
};

}  // namespace worldcook

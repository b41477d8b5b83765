#pragma once

#include "worldcook/url.h"
#include "worldcook/world.h"

namespace worldcook {

class PendingMapChange;

enum class MapChangeState : std::uint8_t { None, Preparing, Ready, Failed };

/// A track on which worlds succeed one another. Requests only take note; the next tick acts on them, so actors may make
/// them. There is no networking: a URL's host is recorded, and its map is opened locally.
class WorldContext {
 public:
  WorldContext(const WorldContext&) = delete;
  ~WorldContext();

  WorldType type() const { return type_; }
  /// Null before the first travel.
  World* world() const { return world_.get(); }
  /// Keeps `pointer` equal to world() until it is removed or this context ends, which sets it to null.
  void addExternalReference(World*& pointer);
  void removeExternalReference(World*& pointer);

  /// Travels or commits a map change, if asked to; streams; ticks the actors; collects garbage.
  /// Gives the worst result of the world's maps. From inside a tick it does nothing.
  UpdateResult tick(double deltaSeconds, std::span<const StreamingSource> sources = {}) noexcept;

  /// The next tick ends the world, and blocks until the new one has loaded around that tick's sources. The option
  /// `Listen` makes it a listen server. If the map cannot be opened, the old world plays on.
  void travel(std::string url, TravelType type = TravelType::Absolute);
  /// Why the last travel failed; empty if it did not.
  const std::string& travelError() const { return travelError_; }
  const Url& lastUrl() const { return lastUrl_; }
  /// The last one that had a host.
  const Url& lastRemoteUrl() const { return lastRemoteUrl_; }
  /// Returns to the default map, in place of any travel asked for.
  void disconnect();

  /// Opens these maps and reads their always-loaded cells in the background, in place of any earlier request.
  /// The first will be the persistent one. A travel drops them.
  void prepareMapChange(const std::vector<std::string>& maps) noexcept;
  /// As of the last tick.
  MapChangeState mapChangeState() const;
  std::string mapChangeError() const;
  /// The first tick that finds the maps ready puts them in place of the current ones, in the same World.
  void commitMapChange();

 private:
  friend class GameInstance;

  struct Travel {
    std::string url;
    TravelType type;
  };

  WorldContext(GameInstance& game, WorldType type);
  void performTravel(const Travel& travel, std::span<const StreamingSource> sources);
  void advanceMapChange();
  void replaceWorld(std::unique_ptr<World> world);

  GameInstance& game_;
  WorldType type_;
  std::unique_ptr<World> world_;
  std::vector<World**> externalReferences_;
  std::optional<Travel> pendingTravel_;
  std::string travelError_;
  Url lastUrl_, lastRemoteUrl_;
  std::unique_ptr<PendingMapChange> mapChange_;
  bool ticking_ = false;
};

}  // namespace worldcook

#pragma once

#include <unordered_map>

#include "runtime/world/actor_registry.h"
#include "worldcook/game_instance.h"

namespace worldcook {

/// Where a map's database is, and how it is to be streamed.
struct MapRequest {
  MapRequest(const GameOptions& game, const std::string& map, const Url& url);

  std::filesystem::path file;
  StreamerOptions options;
};

/// One open database, whose cells become a world's actors. It passes each event on to the host's own listener.
class WorldMap : private StreamingListener {
 public:
  /// Any thread may call this. Gives null on failure.
  static std::unique_ptr<WorldMap> open(MapRequest request, std::string& error) noexcept;
  ~WorldMap() override { streamer_.reset(); }

  /// Before the streamer is first updated.
  void attach(ActorRegistry& actors) { actors_ = &actors; }
  Streamer& streamer() const { return *streamer_; }

 private:
  void assetNeeded(std::string_view asset) override { host_->assetNeeded(asset); }
  void assetReleased(std::string_view asset) override { host_->assetReleased(asset); }
  void cellLoaded(const LoadedCell& cell) override;
  void cellUnloading(const LoadedCell& cell) override;
  bool readyToActivate(const LoadedCell& cell) override { return host_->readyToActivate(cell); }
  void activateActor(const LoadedCell& cell, std::uint32_t actor, std::uint32_t pass) override;
  void deactivateActor(const LoadedCell& cell, std::uint32_t actor) override;
  std::uint32_t activationPasses() const override { return ActorRegistry::kActivationPasses; }
  void cellShown(const LoadedCell& cell) override { host_->cellShown(cell); }
  void cellHidden(const LoadedCell& cell) override { host_->cellHidden(cell); }
  void hlodVisibilityChanged(const LoadedCell& cell, std::uint32_t actor, bool visible) override;
  void cellFailed(CellId cell, std::string_view error) override { host_->cellFailed(cell, error); }
  void layerChanged(std::uint32_t layer, StreamingState state) override { host_->layerChanged(layer, state); }

  /// Null if the actor has been destroyed.
  Actor* actorOf(const LoadedCell& cell, std::uint32_t actor) const { return cells_.at(cell.id)[actor].get(); }

  StreamingListener nobody_;
  StreamingListener* host_ = &nobody_;
  ActorRegistry* actors_ = nullptr;
  std::unordered_map<CellId, std::vector<ActorHandle>> cells_;
  std::unique_ptr<Streamer> streamer_;
};

}  // namespace worldcook

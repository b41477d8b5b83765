#include "runtime/world/world_map.h"

namespace worldcook {

MapRequest::MapRequest(const GameOptions& game, const std::string& map, const Url& url)
    : file(game.findMap ? game.findMap(map)
                        : std::filesystem::path(std::u8string(map.begin(), map.end()) + u8".cells")),
      options(game.streaming) {
  options.readPersistentOnOpen = true;
  if (url.option("Listen") && options.role != NetRole::DedicatedServer) options.role = NetRole::ListenServer;
}

std::unique_ptr<WorldMap> WorldMap::open(MapRequest request, std::string& error) noexcept {
  auto map = std::make_unique<WorldMap>();
  if (request.options.listener) map->host_ = request.options.listener;
  request.options.listener = map.get();
  map->streamer_ = Streamer::open(request.file, std::move(request.options), error);
  return map->streamer_ ? std::move(map) : nullptr;
}

void WorldMap::cellLoaded(const LoadedCell& cell) {
  host_->cellLoaded(cell);
  cells_[cell.id] = actors_->load(cell.actors);
}

void WorldMap::cellUnloading(const LoadedCell& cell) {
  for (const ActorHandle& actor : cells_.at(cell.id)) {
    if (actor) actors_->destroy(*actor.get(), EndPlayReason::RemovedFromWorld);
  }
  cells_.erase(cell.id);
  host_->cellUnloading(cell);
}

void WorldMap::activateActor(const LoadedCell& cell, std::uint32_t actor, std::uint32_t pass) {
  if (pass == 0) host_->activateActor(cell, actor, 0);
  if (Actor* object = actorOf(cell, actor)) actors_->activate(*object, pass);
}

void WorldMap::deactivateActor(const LoadedCell& cell, std::uint32_t actor) {
  if (Actor* object = actorOf(cell, actor)) actors_->leaveWorld(*object, EndPlayReason::RemovedFromWorld);
  host_->deactivateActor(cell, actor);
}

void WorldMap::hlodVisibilityChanged(const LoadedCell& cell, std::uint32_t actor, bool visible) {
  if (Actor* object = actorOf(cell, actor)) object->setHlodVisible(visible);
  host_->hlodVisibilityChanged(cell, actor, visible);
}

}  // namespace worldcook

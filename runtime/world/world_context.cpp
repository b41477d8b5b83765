#include "worldcook/world_context.h"

#include <utility>

#include "runtime/world/garbage_collector.h"
#include "runtime/world/pending_map_change.h"

namespace worldcook {

WorldContext::WorldContext(GameInstance& game, WorldType type) : game_(game), type_(type) {}

WorldContext::~WorldContext() {
  ticking_ = true;
  if (world_) world_->end(type_ == WorldType::PlayInEditor ? EndPlayReason::EndPlayInEditor : EndPlayReason::Quit);
  replaceWorld(nullptr);
}

void WorldContext::addExternalReference(World*& pointer) {
  pointer = world();
  if (std::ranges::count(externalReferences_, &pointer) == 0) externalReferences_.push_back(&pointer);
}

void WorldContext::removeExternalReference(World*& pointer) {
  pointer = nullptr;
  std::erase(externalReferences_, &pointer);
}

void WorldContext::replaceWorld(std::unique_ptr<World> world) {
  world_ = std::move(world);
  for (World** reference : externalReferences_) *reference = world_.get();
}

UpdateResult WorldContext::tick(double deltaSeconds, std::span<const StreamingSource> sources) noexcept {
  UpdateResult result{.skipped = true};
  if (std::exchange(ticking_, true)) return result;
  if (const auto travel = std::exchange(pendingTravel_, std::nullopt)) performTravel(*travel, sources);
  if (mapChange_) advanceMapChange();
  if (world_) result = world_->tick(deltaSeconds, sources);
  game_.garbage_->collect();
  ticking_ = false;
  return result;
}

void WorldContext::travel(std::string url, TravelType type) {
  pendingTravel_ = {std::move(url), type};
}

void WorldContext::disconnect() {
  lastUrl_.removeOption("Listen");
  lastUrl_.removeOption("LAN");
  travel("?closed");
}

void WorldContext::performTravel(const Travel& travel, std::span<const StreamingSource> sources) {
  std::optional<Url> url = resolveUrl(lastUrl_, travel.url, travel.type);
  if (!url) {
    travelError_ = travel.url + ": the port must be a number up to 65535";
    return;
  }
  // `closed` has done its work here; a later partial travel must not inherit it.
  if (url->map.empty() || url->option("closed")) url->map = game_.options().defaultMap;
  url->removeOption("closed");
  if (url->map.empty()) {
    travelError_ = "the URL \"" + travel.url + "\" names no map, and the game has no default map";
    return;
  }
  World::Maps maps;
  maps.push_back(WorldMap::open({game_.options(), url->map, *url}, travelError_));
  if (!maps.front()) return;

  travelError_.clear();
  mapChange_.reset();
  if (world_) world_->end(EndPlayReason::LevelTransition);
  game_.garbage_->collect();
  replaceWorld(std::unique_ptr<World>(new World(game_, type_)));
  lastUrl_ = *url;
  if (!url->host.empty()) lastRemoteUrl_ = *url;
  world_->begin(std::move(maps), sources);
}

void WorldContext::prepareMapChange(const std::vector<std::string>& maps) noexcept {
  std::vector<MapRequest> requests;
  requests.reserve(maps.size());
  for (const std::string& map : maps) requests.emplace_back(game_.options(), map, lastUrl_);
  mapChange_ = std::make_unique<PendingMapChange>(std::move(requests), game_.options().streaming.submit);
  mapChange_->persistentMap = maps.empty() ? "" : maps.front();
}

MapChangeState WorldContext::mapChangeState() const {
  return mapChange_ ? mapChange_->state() : MapChangeState::None;
}

std::string WorldContext::mapChangeError() const {
  return mapChange_ ? mapChange_->error() : "";
}

void WorldContext::commitMapChange() {
  if (mapChange_) mapChange_->commitWanted = true;
}

void WorldContext::advanceMapChange() {
  mapChange_->poll();
  if (!mapChange_->commitWanted || mapChange_->state() != MapChangeState::Ready) return;
  const std::unique_ptr<PendingMapChange> change = std::move(mapChange_);
  if (world_) {
    world_->end(EndPlayReason::LevelTransition);
  } else {
    replaceWorld(std::unique_ptr<World>(new World(game_, type_)));
  }
  lastUrl_.map = change->persistentMap;
  // Without sources, so that the commit does not block on cells that can stream in.
  world_->begin(change->takeMaps(), {});
}

}  // namespace worldcook

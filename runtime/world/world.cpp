#include "worldcook/world.h"

#include <utility>

#include "runtime/world/world_map.h"

namespace worldcook {

World::World(GameInstance& game, WorldType type)
    : game_(game), type_(type), actors_(std::make_unique<ActorRegistry>(*this)) {}

World::~World() = default;

bool World::hasBegunPlay() const {
  return actors_->hasBegunPlay();
}

Streamer* World::streamer(std::size_t map) const {
  return map < maps_.size() ? &maps_[map]->streamer() : nullptr;
}

ActorHandle World::find(const Guid& guid) const {
  return actors_->find(guid);
}

std::vector<ActorHandle> World::actors() const {
  return actors_->all();
}

ActorHandle World::spawn(std::string_view className, const Transform& transform) {
  ActorHandle actor = spawnDeferred(className, transform);
  finishSpawning(actor);
  return actor;
}

ActorHandle World::spawnDeferred(std::string_view className, const Transform& transform) {
  return actors_->beginSpawn(className, transform);
}

void World::finishSpawning(const ActorHandle& actor) {
  if (actor) actor->world()->actors_->finishSpawn(*actor.get());
}

void World::destroy(const ActorHandle& actor) {
  if (actor) actor->world()->actors_->destroy(*actor.get(), EndPlayReason::Destroyed);
}

void World::begin(Maps maps, std::span<const StreamingSource> sources) {
  maps_ = std::move(maps);
  for (const auto& map : maps_) map->attach(*actors_);
  if (game_.options().mapsOpened) game_.options().mapsOpened(*this);
  for (const auto& map : maps_) map->streamer().flush(sources);
  if (isGame()) actors_->beginPlay();
}

UpdateResult World::tick(double deltaSeconds, std::span<const StreamingSource> sources) {
  UpdateResult worst{.skipped = true};
  if (isGame() && !paused) {
    for (const auto& map : maps_) {
      const UpdateResult result = map->streamer().update(deltaSeconds, sources);
      worst = {std::max(worst.rating, result.rating), worst.skipped && result.skipped, worst.stalled || result.stalled,
               worst.willStall || result.willStall, std::max(worst.ignoredSources, result.ignoredSources)};
    }
    actors_->tick(deltaSeconds);
  }
  actors_->sweep();
  return worst;
}

void World::end(EndPlayReason reason) {
  actors_->endPlay(reason);
  for (Maps closing = std::exchange(maps_, {}); !closing.empty();) closing.pop_back();
  actors_->clear();
}

}  // namespace worldcook

#include "runtime/world/actor_registry.h"

#include <utility>

#include "runtime/world/garbage_collector.h"
#include "worldcook/game_instance.h"

namespace worldcook {
namespace {

// The first half of every spawned actor's guid.
constexpr std::uint32_t kSpawnedMark[2] = {0x53504157, 0x4E454421};

}  // namespace

ActorHandle ActorRegistry::adopt(std::unique_ptr<Actor> actor, const Guid& guid, const Transform& transform) {
  if (!actor) return {};
  actor->guid_ = guid;
  actor->transform = transform;
  actor->world_ = &world_;
  actor->handle_.target_ = std::make_shared<Actor*>(actor.get());
  byGuid_.emplace(guid, actor.get());
  return actors_.emplace_back(std::move(actor))->handle_;
}

std::vector<ActorHandle> ActorRegistry::load(std::span<const ActorView> views) {
  std::vector<ActorHandle> handles;
  handles.reserve(views.size());
  for (const ActorView& view : views) {
    const ActorFactory* factory = world_.game().findFactory(view.className);
    if (!factory) factory = world_.game().findFactory(view.nativeClass);
    // `StaticMeshActor` stands for `/Script/Engine.StaticMeshActor`.
    if (!factory && view.nativeClass.starts_with("/Script/"))
      factory = world_.game().findFactory(view.nativeClass.substr(view.nativeClass.rfind('.') + 1));
    handles.push_back(adopt(factory ? (*factory)() : std::make_unique<Actor>(), view.guid, view.transform));
    if (handles.back()) handles.back()->cooked_ = &view;
  }
  for (const ActorHandle& actor : handles) {
    if (actor) actor->postLoad();
  }
  return handles;
}

bool ActorRegistry::advance(Actor& actor, Stage from, Stage to) {
  if (actor.doomed_ || actor.stage_ != from) return false;
  actor.stage_ = to;
  return true;
}

void ActorRegistry::activate(Actor& actor, std::uint32_t pass) {
  if (pass == 0 && advance(actor, Stage::Outside, Stage::Registered)) actor.registerComponents();
  if (pass == 1 && advance(actor, Stage::Registered, Stage::PreInitialized)) actor.preInitializeComponents();
  if (pass == 2 && advance(actor, Stage::PreInitialized, Stage::Initialized)) {
    actor.initializeComponents();
    if (!actor.doomed_) actor.postInitializeComponents();
  }
  if (pass == 3 && playing_ && advance(actor, Stage::Initialized, Stage::Playing)) actor.beginPlay();
}

void ActorRegistry::stopPlaying(Actor& actor, EndPlayReason reason) {
  if (actor.stage_ != Stage::Playing) return;
  actor.stage_ = Stage::Initialized;
  actor.endPlay(reason);
}

void ActorRegistry::leaveWorld(Actor& actor, EndPlayReason reason) {
  stopPlaying(actor, reason);
  if (std::exchange(actor.stage_, Stage::Outside) != Stage::Outside) actor.unregisterComponents();
}

void ActorRegistry::destroy(Actor& actor, EndPlayReason reason) {
  if (std::exchange(actor.doomed_, true)) return;
  leaveWorld(actor, reason);
  *actor.handle_.target_ = nullptr;
  if (const auto entry = byGuid_.find(actor.guid_); entry != byGuid_.end() && entry->second == &actor) {
    byGuid_.erase(entry);
  }
  anyDead_ = true;
}

ActorHandle ActorRegistry::beginSpawn(std::string_view className, const Transform& transform) {
  const ActorFactory* factory = world_.game().findFactory(className);
  if (!factory || ending_) return {};
  ++spawned_;
  const Guid guid{{kSpawnedMark[0], kSpawnedMark[1], static_cast<std::uint32_t>(spawned_ >> 32),
                   static_cast<std::uint32_t>(spawned_)}};
  ActorHandle actor = adopt((*factory)(), guid, transform);
  if (actor) actor->postSpawnInitialize();
  if (actor && advance(*actor.get(), Stage::Outside, Stage::AwaitingFinish)) actor->registerComponents();
  if (actor) actor->postActorCreated();
  return actor;
}

void ActorRegistry::finishSpawn(Actor& actor) {
  if (!advance(actor, Stage::AwaitingFinish, Stage::Registered)) return;
  actor.onConstruction();
  activate(actor, 1);
  activate(actor, 2);
  const auto& announce = world_.game().options().actorSpawned;
  if (announce && !actor.doomed_) announce(actor);
  activate(actor, 3);
}

void ActorRegistry::beginPlay() {
  playing_ = true;
  for (std::size_t i = 0, count = actors_.size(); i < count; ++i) activate(*actors_[i], kActivationPasses - 1);
}

void ActorRegistry::tick(double deltaSeconds) {
  for (std::size_t i = 0, count = actors_.size(); i < count; ++i) {
    Actor& actor = *actors_[i];
    if (actor.playing()) actor.tick(deltaSeconds);
    if (!actor.playing() || !(actor.lifeSpan > 0 && deltaSeconds > 0)) continue;
    actor.lifeSpan -= deltaSeconds;
    if (actor.lifeSpan <= 0) destroy(actor, EndPlayReason::LifeSpanExpired);
  }
}

void ActorRegistry::endPlay(EndPlayReason reason) {
  playing_ = false;
  ending_ = true;
  for (const auto& actor : actors_) stopPlaying(*actor, reason);
}

void ActorRegistry::clear() {
  for (const auto& actor : actors_) destroy(*actor, EndPlayReason::Destroyed);
  sweep();
  ending_ = false;
}

void ActorRegistry::sweep() {
  if (!std::exchange(anyDead_, false)) return;
  for (auto& actor : actors_) {
    if (!actor->doomed_) continue;
    actor->cooked_ = nullptr;
    actor->world_ = nullptr;
    world_.game().garbage_->add(std::move(actor));
  }
  std::erase(actors_, nullptr);
}

ActorHandle ActorRegistry::find(const Guid& guid) const {
  const auto found = byGuid_.find(guid);
  return found == byGuid_.end() ? ActorHandle() : found->second->handle_;
}

std::vector<ActorHandle> ActorRegistry::all() const {
  std::vector<ActorHandle> handles;
  for (const auto& actor : actors_) {
    if (actor->handle_) handles.push_back(actor->handle_);
  }
  return handles;
}

}  // namespace worldcook

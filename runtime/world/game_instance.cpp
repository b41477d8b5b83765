#include "worldcook/game_instance.h"

#include <thread>

#include "formats/core/names.h"
#include "runtime/world/garbage_collector.h"

namespace worldcook {

GameInstance::GameInstance(GameOptions options)
    : options_(std::move(options)), garbage_(std::make_unique<GarbageCollector>()) {}

GameInstance::~GameInstance() {
  while (!contexts_.empty()) destroyContext(*contexts_.back());
  for (garbage_->collect(); !garbage_->empty(); garbage_->collect()) std::this_thread::yield();
}

void GameInstance::registerClass(std::string_view className, ActorFactory factory) {
  factories_[foldCase(className)] = std::move(factory);
}

const ActorFactory* GameInstance::findFactory(std::string_view className) const {
  if (factories_.empty()) return nullptr;
  const auto found = factories_.find(foldCase(className));
  return found != factories_.end() && found->second ? &found->second : nullptr;
}

WorldContext& GameInstance::createContext(WorldType type) {
  return *contexts_.emplace_back(std::unique_ptr<WorldContext>(new WorldContext(*this, type)));
}

void GameInstance::destroyContext(WorldContext& context) {
  const auto found = std::ranges::find(contexts_, &context, &std::unique_ptr<WorldContext>::get);
  if (found == contexts_.end()) return;
  // Off the list before its actors end play, since they may look for their context.
  const std::unique_ptr<WorldContext> ending = std::move(*found);
  contexts_.erase(found);
}

WorldContext* GameInstance::contextOf(const World& world) const {
  for (const auto& context : contexts_) {
    if (context->world() == &world) return context.get();
  }
  return nullptr;
}

}  // namespace worldcook

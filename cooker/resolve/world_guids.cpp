// An embedded actor's guid is combined with its instance's, word by word, as the editor does. That can give two actors
// one guid.
#include <fmt/format.h>

#include <algorithm>

#include "cooker/resolve/steps.h"

namespace worldcook {
namespace {

// Counted guids agree in most of their words. Random ones never do, and never collide.
bool hasCountedGuids(const Container& container) {
  const auto alike = [](const ContainedActor& a, const ContainedActor& b) {
    int equalWords = 0;
    for (std::size_t i = 0; i < a.guid.words.size(); ++i) equalWords += a.guid.words[i] == b.guid.words[i];
    return equalWords >= 2;
  };
  return std::ranges::adjacent_find(container.actors, alike) != container.actors.end();
}

struct GuidWalk {
  const ResolvedWorld& world;
  bool entersStreamedLevels;
  std::function<void(const Guid& guid, const Container& container, std::uint32_t actor)> visit;
  std::vector<Guid> streamedInstances;  // Around the actor at hand, outermost first.

  void walk(const Expansion& expansion) {
    for (const Instance& instance : expansion.instances) {
      const Container& container = world.containerOf(instance);
      for (const std::uint32_t actor : world.clustersOf(instance).items) {
        Guid guid = instance.id ? combine(instance.id, container.actors[actor].guid) : container.actors[actor].guid;
        if (!streamedInstances.empty()) guid = combine(streamedInstances.back(), guid);
        visit(guid, container, actor);
        if (!entersStreamedLevels || world.resolved[instance.level].states[actor].role != Role::StreamedInstance)
          continue;
        streamedInstances.push_back(guid);
        walk(world.uses[container.kindOf(actor).instancedLevel].whole.value());
        streamedInstances.pop_back();
      }
    }
  }
};

}  // namespace

void checkWorldGuids(const ResolvedWorld& world, Diagnostics& diagnostics) {
  if (world.containers.size() == 1) return;
  // A level that streams whole is stored once, however often it is placed, and should cost no more than that here.
  const bool entersStreamedLevels = std::ranges::any_of(world.containers, hasCountedGuids);
  std::vector<Guid> all;
  GuidWalk{world, entersStreamedLevels, [&](const Guid& guid, const Container&, std::uint32_t) { all.push_back(guid); }}
      .walk(world.expansion);
  sortByLead(
      all, [](const Guid& guid) { return guid.words[0] ^ guid.words[1] ^ guid.words[2] ^ guid.words[3]; }, std::less());

  std::map<Guid, std::vector<Place>> shared;
  for (std::size_t i = 1; i < all.size(); ++i) {
    if (all[i] == all[i - 1]) shared.try_emplace(all[i]);
  }
  if (shared.empty()) return;
  const auto notePlace = [&](const Guid& guid, const Container& container, std::uint32_t actor) {
    const ActorRecord& record = *container.actors[actor].record;
    if (const auto found = shared.find(guid); found != shared.end())
      found->second.push_back({container.level.fileOf(record), std::string(record.displayName())});
  };
  GuidWalk{world, entersStreamedLevels, notePlace}.walk(world.expansion);
  for (const auto& [guid, places] : shared) {
    diagnostics.error("duplicate-id", places[1],
                      fmt::format("has the same guid {} in the world as {} in {}; delete the copy, or give actors and "
                                  "instances random guids, since counted ones collide when they are combined",
                                  toString(guid), places[0].actor, places[0].file));
  }
}

}  // namespace worldcook

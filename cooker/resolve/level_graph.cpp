#include "cooker/resolve/level_graph.h"

#include <fmt/format.h>

#include "formats/core/limits.h"

namespace worldcook {
namespace {

struct LevelSize {
  enum class State : std::uint8_t { Unseen, OnPath, Measured } state = State::Unseen;
  std::uint64_t actors = 0;  // Instances count too: empty levels can multiply just as well.
  int depth = 0;
  std::uint32_t deepest = kNone;
};

struct Survey {
  ResolvedWorld& world;
  Diagnostics& diagnostics;
  std::vector<LevelSize> sizes;
  std::vector<std::uint32_t> path, order;
  bool tooDeep = false;

  std::string chainTo(std::uint32_t level) const {
    std::string chain;
    for (const std::uint32_t outer : path) chain += world.levels.containers[outer].level.name + " -> ";
    chain += world.levels.containers[level].level.name;
    while (sizes[level].state == LevelSize::State::Measured && sizes[level].deepest != kNone) {
      level = sizes[level].deepest;
      chain += " -> " + world.levels.containers[level].level.name;
    }
    return chain;
  }

  // False if the level may not be placed there.
  template <class PlaceOf>
  bool follow(std::uint32_t inner, const PlaceOf& placeOf) {
    if (sizes[inner].state == LevelSize::State::OnPath) {
      diagnostics.error("level-cycle", placeOf(),
                        fmt::format("level instances form a cycle: {}; remove one of them", chainTo(inner)));
      return false;
    }
    if (!tooDeep && std::ssize(path) + sizes[inner].depth > kMaxInstanceDepth) {
      diagnostics.error("limit", placeOf(),
                        fmt::format("level instances nest past the depth limit of {}: {}; flatten some",
                                    kMaxInstanceDepth, chainTo(inner)));
      tooDeep = true;
    }
    if (tooDeep) return false;
    if (sizes[inner].state == LevelSize::State::Unseen) measure(inner);
    // A streamed level counts at each placement too, since that is what a runtime may have to hold.
    LevelSize& outer = sizes[path.back()];
    outer.actors = std::min(outer.actors + sizes[inner].actors, kMaxActors + 1);
    if (sizes[inner].depth + 1 > outer.depth) outer.depth = sizes[inner].depth + 1, outer.deepest = inner;
    return true;
  }

  void measure(std::uint32_t level) {
    const Container& container = world.levels.containers[level];
    ResolvedLevel& resolved = world.resolved[level];
    sizes[level] = {LevelSize::State::OnPath, container.actors.size()};
    path.push_back(level);
    std::erase_if(resolved.instances, [&](std::uint32_t actor) {
      if (follow(container.kindOf(actor).instancedLevel, [&] { return container.placeOf(actor); })) return false;
      Role& role = resolved.states[actor].role;
      role = role == Role::StreamedInstance ? Role::Placed : Role::Dropped;
      return true;
    });
    if (level == 0) {
      for (std::uint32_t& sublevel : world.levels.sublevels) {
        if (sublevel != kNone && !follow(sublevel, [&] { return Place{container.level.file}; })) sublevel = kNone;
      }
    }
    path.pop_back();
    sizes[level].state = LevelSize::State::Measured;
    order.push_back(level);
  }
};

}  // namespace

std::optional<std::vector<std::uint32_t>> orderLevels(ResolvedWorld& world, Diagnostics& diagnostics) {
  Survey survey{world, diagnostics, std::vector<LevelSize>(world.resolved.size())};
  survey.measure(0);
  if (survey.tooDeep) return std::nullopt;
  for (const std::uint32_t level : survey.order) {
    if (survey.sizes[level].actors <= kMaxActors) continue;
    diagnostics.error("limit", {world.levels.containers[level].level.file},
                      fmt::format("its level instances expand to more than the limit of {} million actors; place "
                                  "fewer, or split the world",
                                  kMaxActors / 1'000'000));
    return std::nullopt;
  }
  return std::move(survey.order);
}

}  // namespace worldcook

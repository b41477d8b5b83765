#include <fmt/format.h>

#include "cooker/resolve/steps.h"
#include "formats/core/level_walk.h"

namespace worldcook {
namespace {

struct LevelGraph {
  ResolvedWorld& world;
  Diagnostics& diagnostics;
  // For each level, with all that it places. Instances count too: empty levels can multiply just as well.
  std::vector<std::uint64_t> actorCounts;
  LevelWalk<std::uint32_t> walk;
  bool tooDeep = false;

  // False if `inner` may not be placed there.
  template <class PlaceOf>
  bool follow(std::uint32_t outer, std::uint32_t inner, const PlaceOf& placeOf) {
    if (tooDeep) return false;
    const WalkStep step = walk.enter(inner, [&] { measure(inner); });
    if (step == WalkStep::Entered) {
      // A streamed level counts at each placement too, since that is what a runtime may have to hold.
      actorCounts[outer] = std::min(actorCounts[outer] + actorCounts[inner], kMaxActors + 1);
      return true;
    }
    std::string chain;
    for (const std::uint32_t level : walk.chainThrough(inner))
      chain += (chain.empty() ? "" : " -> ") + world.containers[level].level.name;
    tooDeep = step == WalkStep::TooDeep;
    diagnostics.error(tooDeep ? "limit" : "level-cycle", placeOf(),
                      tooDeep ? fmt::format("level instances nest past the depth limit of {}: {}; flatten some",
                                            kMaxInstanceDepth, chain)
                              : fmt::format("level instances form a cycle: {}; remove one of them", chain));
    return false;
  }

  void measure(std::uint32_t level) {
    const Container& container = world.containers[level];
    ResolvedLevel& resolved = world.resolved[level];
    actorCounts[level] = container.actors.size();
    std::erase_if(resolved.instances, [&](std::uint32_t actor) {
      if (follow(level, container.kindOf(actor).instancedLevel, [&] { return container.placeOf(actor); })) return false;
      ActorState& state = resolved.states[actor];
      state.role = state.getsCell ? Role::Placed : Role::Dropped;
      return true;
    });
    if (level != 0) return;
    const auto inMap = [&] { return Place{container.level.file}; };
    for (PlacedSublevel& sublevel : world.sublevels) {
      if (sublevel.level != kNone && !follow(0, sublevel.level, inMap)) sublevel.level = kNone;
    }
    for (std::uint32_t extension = 1; extension < world.containers.size() && world.isInMainWorld(extension);
         ++extension)
      follow(0, extension, inMap);
  }
};

}  // namespace

std::optional<std::vector<std::uint32_t>> orderLevels(ResolvedWorld& world, Diagnostics& diagnostics) {
  LevelGraph graph{world, diagnostics, std::vector<std::uint64_t>(world.resolved.size())};
  graph.walk.enter(0, [&] { graph.measure(0); });
  if (graph.tooDeep) return std::nullopt;
  for (const std::uint32_t level : graph.walk.order()) {
    if (graph.actorCounts[level] <= kMaxActors) continue;
    diagnostics.error(
        "limit", {world.containers[level].level.file},
        fmt::format(
            "its level instances expand to more than the limit of {} million actors; place fewer, or split the world",
            kMaxActors / 1'000'000));
    return std::nullopt;
  }
  return graph.walk.order();
}

}  // namespace worldcook

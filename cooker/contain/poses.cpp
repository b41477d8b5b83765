#include "cooker/contain/contain.h"

#include <fmt/format.h>

#include <cmath>

#include "formats/core/measures.h"

namespace worldcook {
namespace {

enum class Visit : std::uint8_t { Done, Waiting, OnPath };

void reportCycle(const Container& container, std::span<const std::uint32_t> cycle, Diagnostics& diagnostics) {
  constexpr std::size_t kMostNames = 10;
  std::string chain;
  for (const std::uint32_t actor : cycle.first(std::min(cycle.size(), kMostNames))) {
    chain += fmt::format("{} -> ", container.actors[actor].record->displayName());
  }
  if (cycle.size() > kMostNames) chain += "... -> ";
  const Place place = container.placeOf(cycle.front());
  diagnostics.error("attachment-cycle", place,
                    fmt::format("its parents form a cycle: {}{}; detach one of them", chain, place.actor));
}

void repair(const Container& container, std::uint32_t actor, Pose& pose, Diagnostics& diagnostics) {
  if (!withinLimits(pose.transform)) {
    diagnostics.error(
        "invalid-transform", container.placeOf(actor),
        fmt::format("its transform is not a number, or is past the limit of {:g} cm; correct it", kMaxCoordinate));
    pose = {};
  } else if (!withinLimits(pose.bounds)) {
    diagnostics.warn("invalid-bounds", container.placeOf(actor),
                     fmt::format("its bounds are inverted, not a number, or past the limit of {:g} cm, so it is not "
                                 "spatially loaded; correct its size",
                                 kMaxCoordinate));
    pose.bounds = {};
  }
}

// `adrift` marks the actors whose chain of parents breaks off, so that their level-space transform is unknown.
void place(Container& container, std::uint32_t index, std::vector<bool>& adrift, Diagnostics& diagnostics) {
  ContainedActor& actor = container.actors[index];
  Pose& pose = container.poses.emplace_back(actor.record->pose);
  pose.transform = withParts(pose.transform, container.kindOf(index).actorClass->rootTemplate);
  if (const Attachment* attachment = actor.record->attachment) {
    if (attachment->relativeToParent && actor.parent != kNone) {
      pose.transform = compose(container.actors[actor.parent].pose->transform, pose.transform);
    }
    adrift[index] =
        attachment->relativeToParent && attachment->parent && (actor.parent == kNone || adrift[actor.parent]);
    if (attachment->localBounds && !adrift[index]) pose.bounds = levelBounds(*attachment->localBounds, pose.transform);
  }
  repair(container, index, pose, diagnostics);
  actor.pose = &pose;
  actor.hasBounds = !pose.bounds.empty();
  if (actor.parent != kNone) container.parentsFirst.push_back(index);
}

}  // namespace

void placeActors(Container& container, const std::vector<std::uint32_t>& actors, Diagnostics& diagnostics) {
  std::vector<Visit> visits(container.actors.size(), Visit::Done);
  parallelFor(actors.size(), 1024, [&](std::size_t i) {
    ContainedActor& actor = container.actors[actors[i]];
    const Attachment* attachment = actor.record->attachment;
    if (attachment && attachment->parent) actor.parent = container.find(attachment->parent);
    visits[actors[i]] = Visit::Waiting;
  });

  // Chains can be as long as the level, so this climbs with a list and not by recursion.
  std::vector<std::uint32_t> path;
  std::vector<bool> adrift(container.actors.size());
  for (std::uint32_t next : actors) {
    for (; next != kNone && visits[next] == Visit::Waiting; next = container.actors[next].parent) {
      visits[next] = Visit::OnPath;
      path.push_back(next);
    }
    if (next != kNone && visits[next] == Visit::OnPath) {
      reportCycle(container, {std::ranges::find(path, next), path.end()}, diagnostics);
      container.actors[path.back()].parent = kNone;
    }
    for (; !path.empty(); path.pop_back()) {
      place(container, path.back(), adrift, diagnostics);
      visits[path.back()] = Visit::Done;
    }
  }
}

}  // namespace worldcook

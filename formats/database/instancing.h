// Placing an actor in a level instance: the cook does it for embedded levels, and the runtime for streamed ones.
#pragma once

#include <vector>

#include "worldcook/actor_view.h"

namespace worldcook {

/// The actor, given in its level's space, as one placement of that level has it. `container` is the placement's id, or
/// zero to keep all guids. The references are appended to `references`, which must have room, so that none moves.
inline ActorView placeInInstance(ActorView actor, const Guid& container, const Transform& transform,
                                 std::vector<Guid>& references) {
  const auto inWorld = [&](const Guid& guid) { return container ? combine(container, guid) : guid; };
  actor.guid = inWorld(actor.guid);
  if (actor.parent) actor.parent = inWorld(actor.parent);
  if (transform != Transform{}) actor.transform = compose(transform, actor.transform);
  actor.bounds = transformBox(transform, actor.bounds);
  for (const Guid& reference : actor.references) references.push_back(inWorld(reference));
  actor.references = std::span(references).last(actor.references.size());
  return actor;
}

}  // namespace worldcook

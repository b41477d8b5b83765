#include <fmt/format.h>

#include "cooker/resolve/steps.h"

namespace worldcook {
namespace {

// The main level and its extensions are one level to the editor, which ignores references from one part to another.
const ActorRecord* findInOtherPart(const LevelValidation& level, const Guid& guid) {
  for (std::uint32_t i = 0; level.inMainWorld && i < level.containers.size(); ++i) {
    const Container& other = level.containers[i];
    if (!belongsToMainWorld(i, other.level)) break;
    if (const std::uint32_t found = other.find(guid); found != kNone) return other.actors[found].record;
  }
  return nullptr;
}

void reportIgnoredReference(const LevelValidation& level, std::uint32_t actor, const Guid& guid, std::uint32_t target,
                            bool separate) {
  const Container& container = level.container;
  const Attachment* attachment = container.actors[actor].record->attachment;
  const bool isParent = attachment && attachment->parent == guid;
  const auto warn = [&](const std::string& message) {
    level.warnings.general.add("missing-reference", message, actor, message, 1, toString(guid));
  };
  // An actor refers to the level script when the level Blueprint binds one of its events.
  if (guid == container.level.facts.settings.levelScript) return;
  const ActorRecord* elsewhere = target == kNone ? findInOtherPart(level, guid) : container.actors[target].record;
  if (!elsewhere) {
    const bool adrift = isParent && attachment->localBounds;
    warn(fmt::format("{} the actor {}, which is not in the level, so {}; restore that actor, or resave this one",
                     isParent ? "is attached to" : "refers to", toString(guid),
                     adrift ? "it has no known place and is always loaded" : "that is ignored"));
  } else if (target == kNone || separate) {
    warn(
        fmt::format("refers to {}, which is in another external data layer or content bundle, so that is ignored; "
                    "remove the reference",
                    elsewhere->displayName()));
  } else if (!isParent) {
    warn(fmt::format("refers to the embedded level instance {}, which no cell holds, so that is ignored",
                     elsewhere->displayName()));
  }
}

// The references between actors that get a cell.
Lists findReferences(const LevelValidation& level, const Container& container, const std::vector<ActorState>& states) {
  Lists all;
  all.starts.resize(states.size() + 1);
  parallelFor(states.size(), 8192, [&](std::size_t i) {
    const ContainedActor& actor = container.actors[i];
    if (!states[i].getsCell) return;
    all.starts[i + 1] = (actor.hasReferences ? actor.record->references.size() : 0) + (actor.parent != kNone);
  });
  std::partial_sum(all.starts.begin(), all.starts.end(), all.starts.begin());
  if (all.starts.back() == 0) return all;
  all.items.resize(all.starts.back(), kNone);

  parallelFor(states.size(), 4096, [&](std::size_t index) {
    const auto i = static_cast<std::uint32_t>(index);
    if (all[i].empty()) return;
    const ContainedActor& actor = container.actors[i];
    auto next = all.items.begin() + all.starts[i];
    if (actor.parent != kNone && states[actor.parent].getsCell && states[actor.parent].external == states[i].external)
      *next++ = actor.parent;
    for (const Guid& guid : actor.record->references) {
      const std::uint32_t target = container.find(guid);
      const bool separate = target != kNone && states[target].getsCell && states[target].external != states[i].external;
      if (target == kNone || separate || (states[target].role == Role::EmbeddedInstance && !states[target].getsCell)) {
        reportIgnoredReference(level, i, guid, target, separate);
      } else if (target != i && states[target].getsCell) {
        *next++ = target;
      }
    }
    std::sort(all.items.begin() + all.starts[i], next);
  });

  Lists kept;
  kept.starts.reserve(all.starts.size());
  for (std::size_t i = 0; i < all.size(); ++i) {
    std::uint32_t previous = kNone;
    for (const std::uint32_t target : all[i]) {
      if (target != kNone && target != previous) kept.items.push_back(previous = target);
    }
    kept.endList();
  }
  return kept;
}

Lists bothWays(const Lists& references) {
  Lists neighbours;
  neighbours.starts.assign(references.starts.size() + 1, 0);
  const auto forEachEnd = [&](const auto& visit) {
    for (std::uint32_t from = 0; from < references.size(); ++from) {
      for (const std::uint32_t to : references[from]) visit(from, to), visit(to, from);
    }
  };
  forEachEnd([&](std::uint32_t actor, std::uint32_t) { ++neighbours.starts[actor + 2]; });
  std::partial_sum(neighbours.starts.begin(), neighbours.starts.end(), neighbours.starts.begin());
  neighbours.items.resize(neighbours.starts.back());
  forEachEnd(
      [&](std::uint32_t actor, std::uint32_t other) { neighbours.items[neighbours.starts[actor + 1]++] = other; });
  neighbours.starts.pop_back();
  return neighbours;
}

Lists findClusters(const std::vector<ActorState>& states, const Lists& neighbours) {
  Lists clusters;
  clusters.starts.reserve(states.size() + 1);
  clusters.items.reserve(states.size());
  std::vector<bool> taken(states.size());
  const auto take = [&](std::uint32_t actor) {
    if (!taken[actor]) clusters.items.push_back(actor);
    taken[actor] = true;
  };
  for (std::uint32_t first = 0; first < states.size(); ++first) {
    if (taken[first] || !states[first].getsCell) continue;
    take(first);
    for (std::size_t next = clusters.starts.back(); next < clusters.items.size(); ++next) {
      for (const std::uint32_t other : neighbours[clusters.items[next]]) take(other);
    }
    clusters.endList();
  }
  return clusters;
}

}  // namespace

Lists joinClusters(const LevelValidation& level, ResolvedLevel& resolved) {
  resolved.references = findReferences(level, level.container, resolved.states);
  Lists neighbours = bothWays(resolved.references);
  resolved.clusters = findClusters(resolved.states, neighbours);
  resolved.placedKinds.resize(level.container.level.kinds.size());
  for (const std::uint32_t actor : resolved.clusters.items)
    resolved.placedKinds[level.container.actors[actor].kind] = true;
  return neighbours;
}

}  // namespace worldcook

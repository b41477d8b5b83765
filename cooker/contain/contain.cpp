#include "cooker/contain/contain.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include "formats/core/measures.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

bool isPlain(const ActorRecord& record, const ActorClass& actorClass) {
  return !record.attachment && !record.worldParts && actorClass.rootTemplate == PartialTransform{} &&
         withinLimits(record.pose.transform) && withinLimits(record.pose.bounds);
}

std::vector<ContainedActor> sortedActors(const ScannedLevel& level) {
  absl::flat_hash_map<const ActorKind*, std::uint32_t> kindIndex{{nullptr, kNone}};
  for (std::uint32_t i = 0; i < level.kinds.size(); ++i) kindIndex.emplace(level.kinds[i].saved, i);
  std::vector<ContainedActor> actors(level.actors.size());
  parallelFor(actors.size(), 4096, [&](std::size_t i) {
    const ActorRecord& record = *level.actors[i];
    const std::uint32_t kind = kindIndex.at(record.kind);
    actors[i] = {.guid = record.guid,
                 .record = &record,
                 .pose = &record.pose,
                 .kind = kind,
                 .payloadBytes = record.payload.size,
                 .hasBounds = !record.pose.bounds.empty(),
                 .boundsEstimated = record.boundsEstimated,
                 .hasReferences = !record.references.empty(),
                 .isPlain = kind != kNone && isPlain(record, *level.kinds[kind].actorClass)};
  });
  std::erase_if(actors, [](const ContainedActor& actor) { return actor.kind == kNone; });
  sortByLead(
      actors, [](const ContainedActor& actor) { return actor.guid.words[0]; },
      [](const ContainedActor& a, const ContainedActor& b) {
        if (const auto order = a.guid <=> b.guid; std::is_neq(order)) return std::is_lt(order);
        return std::tie(a.record->file, a.record->name) < std::tie(b.record->file, b.record->name);
      });
  return actors;
}

void removeDuplicates(std::vector<ContainedActor>& actors, const ScannedLevel& level, Diagnostics& diagnostics) {
  const auto isDuplicate = [&](const ContainedActor& first, const ContainedActor& second) {
    if (first.guid != second.guid) return false;
    // The name gave the guid.
    if (level.format.writtenByHand && sameName(first.record->name, second.record->name)) return true;
    diagnostics.error("duplicate-id", {level.fileOf(*second.record), std::string(second.record->displayName())},
                      fmt::format("has the same guid {} as {} in {}; delete the copy, or give it a guid of its own",
                                  toString(first.guid), first.record->displayName(), level.fileOf(*first.record)));
    return true;
  };
  actors.erase(std::unique(actors.begin(), actors.end(), isDuplicate), actors.end());
}

void fillContainer(Container& container, Diagnostics& diagnostics) {
  container.actors = sortedActors(container.level);
  removeDuplicates(container.actors, container.level, diagnostics);
  container.savedBy = container.level.facts.settings.savedBy;
  for (const ActorRecord* record : container.level.actors)
    container.savedBy = std::max<EngineMinor>(container.savedBy, record->savedBy);

  std::vector<std::uint32_t> unplaced;
  for (std::uint32_t i = 0; i < container.actors.size(); ++i) {
    const ContainedActor& actor = container.actors[i];
    if (actor.isPlain) continue;
    unplaced.push_back(i);
    if (actor.record->worldParts) container.worldParts.push_back(actor.record->worldParts);
  }
  placeActors(container, unplaced, diagnostics);
}

}  // namespace

Container containLevel(ScannedLevel level, Diagnostics& diagnostics) {
  Container container{std::move(level)};
  fillContainer(container, diagnostics);
  return container;
}

ContainedWorld containWorld(ScannedWorld scanned, Diagnostics& diagnostics) {
  ContainedWorld world{.project = scanned.project, .sublevels = std::move(scanned.sublevels)};
  for (ScannedLevel& level : scanned.levels) world.containers.push_back({std::move(level)});
  parallelFor(world.containers.size(), 1, [&](std::size_t i) { fillContainer(world.containers[i], diagnostics); });
  return world;
}

}  // namespace worldcook

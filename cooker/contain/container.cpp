#include "cooker/contain/container.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include "cooker/contain/poses.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

// What one pass over the records gives, so that the serial steps touch no record.
struct Entry {
  Guid guid;
  const ActorRecord* record = nullptr;
  const ActorKind* kind = nullptr;
  std::uint32_t dataBytes = 0;
  std::uint8_t savedBy = 0;
  bool hasWorldParts : 1, hasBounds : 1, boundsEstimated : 1, hasReferences : 1, poseIsFinal : 1;
};

std::vector<Entry> sortedEntries(const ScannedLevel& level) {
  std::vector<Entry> entries(level.actors.size());
  parallelFor(entries.size(), 4096, [&](std::size_t i) {
    if (i + 8 < entries.size()) prefetch(level.actors[i + 8], sizeof(ActorRecord));
    const ActorRecord& record = *level.actors[i];
    entries[i] = {record.guid,
                  &record,
                  record.kind,
                  record.data.size,
                  record.savedBy,
                  record.worldParts != nullptr,
                  !record.pose.bounds.empty(),
                  record.boundsEstimated,
                  !record.references.empty(),
                  !record.attachment && withinLimits(record.pose.transform) && withinLimits(record.pose.bounds)};
  });
  std::erase_if(entries, [](const Entry& entry) { return !entry.kind; });
  sortByLead(
      entries, [](const Entry& entry) { return entry.guid.words[0]; },
      [](const Entry& a, const Entry& b) {
        if (const auto order = a.guid <=> b.guid; std::is_neq(order)) return std::is_lt(order);
        return std::tie(a.record->file, a.record->name) < std::tie(b.record->file, b.record->name);
      });
  return entries;
}

void removeDuplicates(std::vector<Entry>& entries, const ScannedLevel& level, Diagnostics& diagnostics) {
  const auto isDuplicate = [&](const Entry& first, const Entry& second) {
    if (first.guid != second.guid) return false;
    // A typed name gives the guid, and a repeated name has its own error.
    if (level.namesAreTyped && sameName(first.record->name, second.record->name)) return true;
    diagnostics.error("duplicate-id", {level.fileOf(*second.record), std::string(second.record->displayName())},
                      fmt::format("has the same guid {} as {} in {}; delete the copy, or give it a guid of its own",
                                  toString(first.guid), first.record->displayName(), level.fileOf(*first.record)));
    return true;
  };
  entries.erase(std::unique(entries.begin(), entries.end(), isDuplicate), entries.end());
}

// Gives each kind's index.
absl::flat_hash_map<const ActorKind*, std::uint32_t> addKinds(const std::vector<Entry>& entries, Project& project,
                                                              Container& container) {
  absl::flat_hash_map<const ActorKind*, std::uint32_t> kindIndex;
  absl::flat_hash_map<const ActorSettings*, std::size_t> classIndex;
  std::vector<const ActorKind*> kinds;
  std::vector<const ActorSettings*> settings;
  for (const Entry& entry : entries) {
    if (!kindIndex.try_emplace(entry.kind).second) continue;
    kinds.push_back(entry.kind);
    if (classIndex.try_emplace(entry.kind->settings, settings.size()).second) settings.push_back(entry.kind->settings);
  }
  std::vector<std::string> classKeys(settings.size());
  container.classes.resize(settings.size());
  parallelFor(settings.size(), 8, [&](std::size_t i) {
    container.classes[i] = project.classOf(container.level, *settings[i]);
    classKeys[i] = saveToString(*settings[i]);
  });
  std::ranges::sort(kinds, {}, [&](const ActorKind* kind) {
    return std::tie(kind->settings->nativeClass, kind->settings->blueprintClass, kind->assets,
                    classKeys[classIndex.at(kind->settings)]);
  });

  container.kinds.resize(kinds.size());
  parallelFor(kinds.size(), 8, [&](std::size_t i) {
    Kind& kind = container.kinds[i];
    kind.actorClass = &container.classes[classIndex.at(kinds[i]->settings)];
    for (const auto path : splitAtZeros(kinds[i]->assets))
      kind.assets.push_back(project.findAsset(container.level, path));
    // Two references may lead to one asset.
    std::ranges::sort(kind.assets, {}, &Asset::path);
    const auto samePath = [](const Asset& a, const Asset& b) { return a.path == b.path; };
    kind.assets.erase(std::unique(kind.assets.begin(), kind.assets.end(), samePath), kind.assets.end());
    kindIndex.at(kinds[i]) = static_cast<std::uint32_t>(i);
  });
  return kindIndex;
}

}  // namespace

std::uint32_t Container::find(const Guid& guid) const {
  // Guids are usually spread evenly, so looking near the expected place first saves most of the cache misses.
  const std::size_t expected = guid.words[0] * std::uint64_t{actors.size()} >> 32;
  std::size_t begin = expected, end = expected;
  for (std::size_t step = 16; begin > 0 && actors[begin].guid > guid; step *= 4) begin -= std::min(begin, step);
  for (std::size_t step = 16; end < actors.size() && actors[end].guid < guid; step *= 4) end += step;
  const auto range = std::span(actors).first(std::min(end + 1, actors.size())).subspan(begin);
  const auto found = std::ranges::lower_bound(range, guid, {}, &ContainedActor::guid);
  return found != range.end() && found->guid == guid ? static_cast<std::uint32_t>(&*found - actors.data()) : kNone;
}

Container contain(ScannedLevel level, Project& project, Diagnostics& diagnostics) {
  Container container{std::move(level)};
  std::vector<Entry> entries = sortedEntries(container.level);
  removeDuplicates(entries, container.level, diagnostics);
  const auto kindIndex = addKinds(entries, project, container);

  container.savedBy = container.level.facts.settings.savedBy;
  container.actors.reserve(entries.size());
  std::vector<std::uint32_t> unplaced;
  for (const Entry& entry : entries) {
    const std::uint32_t kind = kindIndex.find(entry.kind)->second;
    if (!entry.poseIsFinal || container.kinds[kind].actorClass->rootTemplate != PartialTransform{}) {
      unplaced.push_back(static_cast<std::uint32_t>(container.actors.size()));
    }
    container.actors.push_back({entry.guid, entry.record, &entry.record->pose, kind, kNone, entry.dataBytes,
                                entry.hasBounds, entry.boundsEstimated, entry.hasReferences});
    if (entry.hasWorldParts) container.worldParts.push_back(entry.record->worldParts);
    container.savedBy = std::max<EngineMinor>(container.savedBy, entry.savedBy);
  }
  placeActors(container, unplaced, diagnostics);
  return container;
}

}  // namespace worldcook

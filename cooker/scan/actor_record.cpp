#include "cooker/scan/actor_record.h"

#include <algorithm>

namespace worldcook {
namespace {

template <class Map, class Matches>
auto* findByHash(Map& map, std::size_t hash, const Matches& matches) {
  const auto [begin, end] = map.equal_range(hash);
  const auto found = std::find_if(begin, end, [&](const auto& entry) { return matches(entry.second); });
  return found == end ? nullptr : &found->second;
}

// The other members take few values for one class.
std::size_t hashOf(const ActorSettings& settings) {
  std::uint64_t hash = hash64(settings.blueprintClass.empty() ? settings.nativeClass : settings.blueprintClass);
  for (const auto* text : {&settings.grid, &settings.instancedLevel}) {
    if (*text && !(*text)->empty()) hash = hash64(**text, hash);
  }
  for (const auto* list : {&settings.tags, &settings.dataLayers}) {
    if (!*list) continue;
    for (const std::string& text : **list) hash = hash64(text, hash);
  }
  return hash;
}

std::string_view joinLinkNames(const SourceActor& actor, Arena& arena) {
  if (actor.parentName.empty() && actor.referenceNames.empty()) return {};
  std::string names = actor.parentName + '\0';
  for (const std::string& name : actor.referenceNames) names.append(name).push_back('\0');
  return arena.copy(std::string_view(names));
}

}  // namespace

std::vector<std::string_view> splitAtZeros(std::string_view list) {
  std::vector<std::string_view> items;
  for (std::size_t end = 0; (end = list.find('\0')) != std::string_view::npos; list.remove_prefix(end + 1)) {
    items.push_back(list.substr(0, end));
  }
  return items;
}

const ActorKind* RecordStore::kindOf(const ActorSettings& settings, std::string_view assets) {
  const std::size_t settingsHash = hashOf(settings);
  const std::size_t hash = hash64(assets, settingsHash);
  const auto matches = [&](const ActorKind* kind) { return kind->assets == assets && *kind->settings == settings; };
  KindsByHash& mine = threads_.local().kinds;
  if (const auto* known = findByHash(mine, hash, matches)) return *known;

  const std::lock_guard lock(mutex_);
  if (const auto* known = findByHash(kindsByHash_, hash, matches)) return mine.emplace(hash, *known)->second;
  const ActorSettings* shared =
      findByHash(settingsByHash_, settingsHash, [&](const ActorSettings& other) { return other == settings; });
  if (!shared) shared = &settingsByHash_.emplace(settingsHash, settings)->second;
  return kindsByHash_.emplace(hash, &kinds_.emplace_back(ActorKind{shared, std::string(assets)}))->second;
}

const WorldParts* RecordStore::keep(WorldParts parts) {
  const std::lock_guard lock(mutex_);
  return &worldParts_.emplace_back(std::move(parts));
}

ActorRecord& RecordStore::add(const SourceActor& actor) {
  const ActorDescriptor& descriptor = actor.descriptor;
  Arena& memory = arena();
  ActorRecord& record = *memory.make(ActorRecord{descriptor.guid, {descriptor.transform, descriptor.bounds}});
  record.name = memory.copy(std::string_view(descriptor.name));
  if (descriptor.label != descriptor.name) record.label = memory.copy(std::string_view(descriptor.label));
  record.kind = kindOf(descriptor.settings, actor.assets);
  record.linkNames = joinLinkNames(actor, memory);
  record.savedBy = static_cast<std::uint8_t>(actor.savedBy);
  record.boundsEstimated = descriptor.boundsEstimated;
  if (actor.worldParts) record.worldParts = keep(*actor.worldParts);

  if (descriptor.parent || !actor.parentName.empty()) {
    record.attachment = memory.make(Attachment{descriptor.parent, descriptor.relativeToParent, descriptor.localBounds});
  } else if (descriptor.localBounds) {
    record.pose.bounds = levelBounds(*descriptor.localBounds, descriptor.transform);
  }

  record.references = memory.copy(std::span(descriptor.references));
  if (!descriptor.editorOnlyReferences.empty()) {
    std::vector<Guid> editorOnly = descriptor.editorOnlyReferences;
    std::ranges::sort(editorOnly);
    const auto end = std::remove_if(record.references.begin(), record.references.end(),
                                    [&](const Guid& target) { return std::ranges::binary_search(editorOnly, target); });
    record.references = {record.references.begin(), end};
  }
  return record;
}

}  // namespace worldcook

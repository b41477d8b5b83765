#include "cooker/model/actor_record.h"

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

StringListView copyLinkNames(const SourceActor& actor, Arena& arena) {
  if (actor.parentName.empty() && actor.referenceNames.empty()) return {};
  StringList names;
  names.add(actor.parentName);
  for (const std::string& name : actor.referenceNames) names.add(name);
  return StringListView(arena.copy(names.view().packed()));
}

}  // namespace

const ActorKind* RecordStore::kindOf(const ActorSettings& settings, const AssetReferences& assets) {
  const std::size_t settingsHash = hashOf(settings);
  const std::size_t hash =
      hash64(assets.hard.view().packed(),
             hash64(assets.soft.view().packed(), hash64(assets.editorOnly.view().packed(), settingsHash)));
  const auto matches = [&](const ActorKind* kind) { return kind->assets == assets && *kind->settings == settings; };
  KindsByHash& mine = threads_.local().kinds;
  if (const auto* known = findByHash(mine, hash, matches)) return *known;

  const std::lock_guard lock(mutex_);
  if (const auto* known = findByHash(kindsByHash_, hash, matches)) return mine.emplace(hash, *known)->second;
  const ActorSettings* shared =
      findByHash(settingsByHash_, settingsHash, [&](const ActorSettings& other) { return other == settings; });
  if (!shared) shared = &settingsByHash_.emplace(settingsHash, settings)->second;
  return kindsByHash_.emplace(hash, &kinds_.emplace_back(ActorKind{shared, assets}))->second;
}

const WorldParts* RecordStore::keep(WorldParts parts) {
  const std::lock_guard lock(mutex_);
  return &worldParts_.emplace_back(std::move(parts));
}

ActorRecord& RecordStore::add(const SourceActor& actor) {
  const ActorDescriptor& descriptor = actor.descriptor;
  Arena& arena = this->arena();
  ActorRecord& record = *arena.make(ActorRecord{descriptor.guid, {descriptor.transform, descriptor.bounds}});
  record.name = arena.copy(std::string_view(descriptor.name));
  if (descriptor.label != descriptor.name) record.label = arena.copy(std::string_view(descriptor.label));
  record.kind = kindOf(descriptor.settings, actor.assets);
  record.weight = actor.weight;
  record.linkNames = copyLinkNames(actor, arena);
  record.savedBy = static_cast<std::uint8_t>(actor.savedBy);
  record.boundsEstimated = descriptor.boundsEstimated;
  if (actor.worldParts) record.worldParts = keep(*actor.worldParts);

  if (descriptor.parent || !actor.parentName.empty()) {
    record.attachment = arena.make(Attachment{descriptor.parent, descriptor.relativeToParent, descriptor.localBounds});
  } else if (descriptor.localBounds) {
    record.pose.bounds = levelBounds(*descriptor.localBounds, descriptor.transform);
  }

  record.references = arena.copy(std::span(descriptor.references));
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

#include "cooker/sources/unreal/inside_actors.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include "cooker/tag/level_tag.h"
#include "formats/core/names.h"
#include "formats/unreal/derive/derived_descriptors.h"
#include "formats/unreal/descriptor/actors_tag.h"

namespace worldcook {
namespace {

std::uint64_t hashOfFacts(const unreal::AssetFacts* facts) {
  return facts ? hash64(saveToString(*facts)) : 0;
}

std::vector<SourceActor> readSavedTag(std::string_view saved, bool keepText, ScannedLevel& level) {
  const std::vector<std::string_view> entries = unreal::splitTag(saved);
  LevelTag tag(entries.size(), keepText);
  std::vector<SourceActor> actors;
  for (const std::string_view entry : entries) {
    const std::size_t index = actors.size();
    tag.read(index, entry, actors.emplace_back().descriptor);
  }
  level.tag = tag.text();
  return actors;
}

std::vector<SourceActor> produceTag(std::string_view bytes, const SourceOptions& options, UnrealContent& content,
                                    ScannedLevel& level) {
  const auto findAsset = [&](std::string_view package) {
    const unreal::AssetFacts* facts = content.factsOf(package);
    level.facts.assetUses.push_back({std::string(package), hashOfFacts(facts)});
    return facts;
  };
  std::vector<ActorDescriptor> derived =
      unreal::deriveDescriptors(bytes, level.name, {findAsset, options.boundsPad.value_or(kDefaultBoundsPad)});
  LevelTag tag(derived.size(), options.keepTags);
  std::vector<SourceActor> actors(derived.size());
  for (std::size_t i = 0; i < actors.size(); ++i)
    tag.produce(i, level.name, actors[i].descriptor = std::move(derived[i]));
  level.tag = tag.text();
  return actors;
}

// Gives each entry's actor in the map. Throws if the two lists differ, since then some actor would be lost.
std::vector<const unreal::InsideActor*> pairWithExports(const std::vector<SourceActor>& entries,
                                                        const unreal::MapFile& map) {
  absl::flat_hash_map<std::string, const unreal::InsideActor*> unpaired;
  for (const unreal::InsideActor& actor : map.actors) {
    if (!unpaired.emplace(foldCase(actor.name), &actor).second) throw InputError("two actors are named " + actor.name);
  }
  std::vector<const unreal::InsideActor*> paired;
  for (const SourceActor& entry : entries) {
    const auto found = unpaired.extract(foldCase(entry.descriptor.name));
    if (!found) throw InputError(fmt::format("it lists {}, which the map does not hold", entry.descriptor.name));
    paired.push_back(found.mapped());
  }
  for (const unreal::InsideActor& actor : map.actors) {
    if (unpaired.contains(foldCase(actor.name))) throw InputError("it does not list " + actor.name);
  }
  return paired;
}

}  // namespace

bool assetsAreUnchanged(const LevelFacts& facts, UnrealContent& content) {
  return std::ranges::all_of(
      facts.assetUses, [&](const AssetUse& use) { return use.factsHash == hashOfFacts(content.factsOf(use.package)); });
}

void readInsideActors(std::string_view bytes, const unreal::MapFile& map, const SourceOptions& options,
                      UnrealContent& content, ActorStore& store, ScannedLevel& level) {
  std::vector<SourceActor> entries;
  std::vector<const unreal::InsideActor*> exports;
  level.facts.source = DescriptorSource::ProducedTag;
  if (map.savedTag && !options.ignoreSavedTags) {
    try {
      entries = readSavedTag(*map.savedTag, options.keepTags, level);
      exports = pairWithExports(entries, map);
      level.facts.source = DescriptorSource::SavedTag;
    } catch (const InputError& error) {
      level.facts.warnings.push_back(
          {Severity::Warning, "unusable-tag", level.file, 0, 0, "",
           fmt::format("its ActorsMetaData tag was produced anew, since the saved one is unusable ({}); resave the map",
                       error.what())});
    }
  }
  if (level.facts.source == DescriptorSource::ProducedTag) {
    entries = produceTag(bytes, options, content, level);
    exports = pairWithExports(entries, map);
  }

  level.actors.resize(entries.size());
  store.payloads.expectActors(entries.size());
  parallelFor(entries.size(), 256, [&](std::size_t i) {
    entries[i].assets = exports[i]->assets;
    entries[i].weight = exports[i]->size.with(content.settings());
    entries[i].worldParts = exports[i]->worldParts;
    level.actors[i] = &store.records.add(entries[i]);
    level.actors[i]->payload = store.payloads.keep(exports[i]->payload);
  });
}

}  // namespace worldcook

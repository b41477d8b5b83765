#include "cooker/tag/unreal_tag.h"

#include <absl/container/flat_hash_map.h>
#include <fmt/format.h>

#include "cooker/tag/tag_records.h"
#include "formats/core/names.h"
#include "formats/unreal/actors_tag.h"

namespace worldcook {
namespace {

constexpr Stamp kNotInProject = 2;

std::vector<SourceActor> readSavedTag(ScanContext& context, std::string_view tag, ScannedLevel& level) {
  const std::vector<std::string_view> entries = unreal::splitTag(tag);
  beginTag(context, entries.size(), level);
  std::vector<SourceActor> actors;
  for (const std::string_view entry : entries) {
    const std::size_t index = actors.size();
    readTagEntry(context, index, entry, actors.emplace_back());
  }
  return actors;
}

std::vector<SourceActor> produceTag(ScanContext& context, UnrealContent& content, std::string_view bytes,
                                    ScannedLevel& level) {
  const auto readPackage = [&](std::string_view package) -> std::optional<std::string> {
    level.facts.dependencies.push_back({std::string(package), stampOfPackage(content, package)});
    const auto found = content.find(package);
    if (!found) return std::nullopt;
    try {
      std::string asset = context.inputs.read(found->file.path);
      unreal::readAssetFile(asset);
      return asset;
    } catch (const InputError& error) {
      level.facts.warnings.push_back({Severity::Warning, "unreadable-asset", found->file.path, 0, 0, "", error.what()});
      return std::nullopt;
    }
  };
  std::vector<ActorDescriptor> derived =
      unreal::deriveDescriptors(bytes, level.name, {readPackage, level.facts.boundsPad});
  beginTag(context, derived.size(), level);
  std::vector<SourceActor> actors(derived.size());
  for (std::size_t i = 0; i < actors.size(); ++i) {
    actors[i].descriptor = std::move(derived[i]);
    passThroughTag(context, i, level.name, actors[i]);
  }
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

Stamp stampOfPackage(UnrealContent& content, std::string_view package) {
  const auto found = content.find(package);
  return found ? found->file.stamp : kNotInProject;
}

void tagUnrealLevel(ScanContext& context, UnrealContent& content, std::string_view bytes, const unreal::MapFile& map,
                    ScannedLevel& level) {
  std::vector<SourceActor> entries;
  std::vector<const unreal::InsideActor*> exports;
  level.facts.source = DescriptorSource::ProducedTag;
  if (map.savedTag && !context.options.ignoreSavedTags) {
    try {
      entries = readSavedTag(context, *map.savedTag, level);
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
    entries = produceTag(context, content, bytes, level);
    exports = pairWithExports(entries, map);
  }
  parallelFor(entries.size(), 256, [&](std::size_t i) {
    entries[i].assets = exports[i]->assets;
    entries[i].worldParts = exports[i]->worldParts;
    level.actors[i] = &context.records.add(entries[i]);
    level.actors[i]->data = context.savedData.keep(exports[i]->savedData);
  });
}

}  // namespace worldcook

#include "cooker/cook/changed_inputs.h"

#include <fmt/format.h>

namespace worldcook {
namespace {

void addChangedActorFiles(const ScannedLevel& level, const CachedLevel& earlier, std::set<std::string>& lines) {
  std::map<std::string_view, const ActorRecord*> gone;
  for (const ActorRecord* record : earlier.actors) gone.emplace(record->file, record);
  for (const ActorRecord* record : level.actors) {
    const auto old = gone.extract(record->file);
    if (record->file.empty() ||
        (old && record->fingerprint != kUnsettled && old.mapped()->fingerprint == record->fingerprint))
      continue;
    lines.insert(fmt::format("{} file: {}", old ? "Changed" : "New", level.fileOf(*record)));
  }
  for (const auto& [file, record] : gone) lines.insert("Removed file: " + level.fileOf(*record));
}

}  // namespace

std::set<std::string> describeChangedInputs(const std::vector<Dependency>& changed,
                                            const std::deque<Container>& containers, const CachedLevels& cached) {
  std::set<std::string> lines;
  std::set<std::string> actorFolders;
  for (const Container& container : containers) {
    const ScannedLevel& level = container.level;
    const CachedLevel* earlier = findCached(cached, level);
    if (!earlier || level.actorFolder.empty() || earlier->facts.source != DescriptorSource::External) continue;
    addChangedActorFiles(level, *earlier, lines);
    actorFolders.insert(level.actorFolder);
  }
  for (const Dependency& input : changed) {
    if (!actorFolders.contains(input.path))
      lines.insert(fmt::format("Changed {}: {}", input.tree ? "folder" : "file", input.path));
  }
  return lines;
}

}  // namespace worldcook

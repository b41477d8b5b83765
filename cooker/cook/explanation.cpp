#include "cooker/cook/explanation.h"

#include <fmt/format.h>

#include <set>

#include "cooker/inspect/changes.h"

namespace worldcook {
namespace {

constexpr std::size_t kMostCausesPerCell = 5;

void addChangedActorFiles(const ScannedLevel& level, const RememberedLevel& earlier, std::set<std::string>& lines) {
  std::map<std::string_view, const ActorRecord*> gone;
  for (const ActorRecord* record : earlier.actors) gone.emplace(record->file, record);
  for (const ActorRecord* record : level.actors) {
    const auto old = gone.extract(record->file);
    if (record->file.empty() || (old && old.mapped() == record)) continue;
    lines.insert(fmt::format("{} file: {}", old ? "Changed" : "New", level.fileOf(*record)));
  }
  for (const auto& [file, record] : gone) lines.insert("Removed file: " + level.fileOf(*record));
}

std::set<std::string> changedInputs(const CookHistory& history, const Levels& levels, const ScanMemory& memory) {
  std::set<std::string> lines;
  if (history.optionsChanged) lines.insert("Changed options");
  std::set<std::string> actorFolders;
  for (const Container& container : levels.containers) {
    const ScannedLevel& level = container.level;
    const RememberedLevel* earlier = memory.level(level);
    if (!earlier || level.actorFolder.empty() || earlier->facts.source != DescriptorSource::External) continue;
    addChangedActorFiles(level, *earlier, lines);
    actorFolders.insert(level.actorFolder);
  }
  for (const Observation& input : history.changed) {
    if (!actorFolders.contains(input.path))
      lines.insert(fmt::format("Changed {}: {}", input.tree ? "folder" : "file", input.path));
  }
  return lines;
}

std::map<std::string, std::vector<std::string>> causesByCell(CellDatabase* before, CellDatabase& after) try {
  std::map<std::string, std::vector<std::string>> causes;
  if (!before) return causes;
  Catalog old(*before), current(after);
  for (const ActorChange& change : compareDatabases(old, current).actors) {
    if (change.kind == ChangeKind::Added) causes[change.newCell].push_back(change.label + " was added");
    if (change.kind == ChangeKind::Removed) causes[change.oldCell].push_back(change.label + " was removed");
    if (change.kind == ChangeKind::Edited)
      causes[change.newCell].push_back(fmt::format("{} was edited ({})", change.label, change.detail));
    if (change.kind != ChangeKind::Moved) continue;
    causes[change.oldCell].push_back(fmt::format("{} moved to {}", change.label, change.newCell));
    causes[change.newCell].push_back(fmt::format("{} came from {}", change.label, change.oldCell));
  }
  return causes;
} catch (const InputError&) {
  // A damaged old database is itself the cause.
  return {};
}

}  // namespace

std::vector<std::string> explainCook(const CookHistory& history, const Levels& levels, const ScanMemory& memory,
                                     std::span<const std::uint32_t> rebuiltCells, CellDatabase* before,
                                     CellDatabase& after) {
  const std::set<std::string> inputs = changedInputs(history, levels, memory);
  std::vector<std::string> lines(inputs.begin(), inputs.end());
  auto causes = causesByCell(history.whyAllAnew.empty() ? before : nullptr, after);
  for (const std::uint32_t cell : rebuiltCells) {
    const std::string& name = after.index().cells[cell].name;
    std::vector<std::string>& own = causes[name];
    if (own.empty()) own = {history.whyAllAnew.empty() ? "the old output has no sound copy of it" : history.whyAllAnew};
    if (const std::size_t count = own.size(); count > kMostCausesPerCell) {
      own.resize(kMostCausesPerCell);
      own.push_back(fmt::format("and {} more", count - kMostCausesPerCell));
    }
    lines.push_back(fmt::format("Rebuilt {}: {}", name, fmt::join(own, "; ")));
  }
  if (rebuiltCells.empty()) lines.emplace_back("No cell was rebuilt");
  return lines;
}

}  // namespace worldcook

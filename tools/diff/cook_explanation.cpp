#include "tools/diff/cook_explanation.h"

#include <fmt/format.h>

#include <set>

#include "tools/diff/changes.h"

namespace worldcook {
namespace {

constexpr std::size_t kMostCausesPerCell = 5;

std::map<std::string, std::vector<std::string>> causesByCell(MigratedDatabase* before, MigratedDatabase& after) try {
  std::map<std::string, std::vector<std::string>> causes;
  if (!before) return causes;
  Catalog old(*before), current(after);
  for (const ActorChange& change : compareCells(old, current, false).actors) {
    if (change.type == ChangeType::Added) causes[change.newCell].push_back(change.label + " was added");
    if (change.type == ChangeType::Removed) causes[change.oldCell].push_back(change.label + " was removed");
    if (change.type == ChangeType::Edited)
      causes[change.newCell].push_back(fmt::format("{} was edited ({})", change.label, change.detail));
    if (change.type != ChangeType::Moved) continue;
    causes[change.oldCell].push_back(fmt::format("{} moved to {}", change.label, change.newCell));
    causes[change.newCell].push_back(fmt::format("{} came from {}", change.label, change.oldCell));
  }
  return causes;
} catch (const InputError&) {
  // A damaged old database is itself the cause.
  return {};
}

}  // namespace

std::vector<std::string> explainRebuiltCells(std::span<const std::uint32_t> cells, const std::string& whyAll,
                                             MigratedDatabase* before, MigratedDatabase& after) {
  std::vector<std::string> lines;
  auto causes = causesByCell(before, after);
  for (const std::uint32_t cell : cells) {
    const std::string& name = after.index().cells[cell].name;
    std::vector<std::string>& own = causes[name];
    if (own.empty()) own = {whyAll.empty() ? "the old output has no sound copy of it" : whyAll};
    if (const std::size_t count = own.size(); count > kMostCausesPerCell) {
      own.resize(kMostCausesPerCell);
      own.push_back(fmt::format("and {} more", count - kMostCausesPerCell));
    }
    lines.push_back(fmt::format("Rebuilt {}: {}", name, fmt::join(own, "; ")));
  }
  if (cells.empty()) lines.emplace_back("No cell was rebuilt");
  return lines;
}

}  // namespace worldcook

#include <algorithm>
#include <iterator>
#include <set>

#include "tools/diff/changes.h"

namespace worldcook {

std::vector<LoggedPlacement> readPlacements(Connection& connection) {
  std::vector<LoggedPlacement> placements;
  // As the view `placements`, with labels and unsorted.
  Statement rows =
      connection.prepare("SELECT cell, iif(instance ISNULL, name, level || ':' || name), label FROM actors");
  while (rows.step()) {
    placements.push_back({std::string(rows.text(0)), std::string(rows.text(1)), std::string(rows.text(2))});
  }
  return placements;
}

Changes comparePlacements(std::vector<LoggedPlacement> before, std::vector<LoggedPlacement> after) {
  // Placements of one level share names, so these are multisets.
  const auto key = [](const LoggedPlacement& row) { return std::tie(row.actor, row.cell); };
  std::ranges::sort(before, {}, key);
  std::ranges::sort(after, {}, key);
  std::vector<LoggedPlacement> gone, come;
  std::ranges::set_difference(before, after, std::back_inserter(gone), {}, key, key);
  std::ranges::set_difference(after, before, std::back_inserter(come), {}, key, key);

  Changes changes;
  const auto add = [&](ChangeType type, const LoggedPlacement& row, std::string oldCell, std::string newCell) {
    changes.actors.push_back(
        {type, row.label.empty() ? row.actor : row.label, row.actor, std::move(oldCell), std::move(newCell)});
  };
  auto next = come.begin();
  for (const LoggedPlacement& row : gone) {
    for (; next != come.end() && next->actor < row.actor; ++next) add(ChangeType::Added, *next, "", next->cell);
    const bool moved = next != come.end() && next->actor == row.actor;
    add(moved ? ChangeType::Moved : ChangeType::Removed, row, row.cell, moved ? (next++)->cell : "");
  }
  for (; next != come.end(); ++next) add(ChangeType::Added, *next, "", next->cell);
  std::ranges::sort(changes.actors);
  return changes;
}

bool suggestsAnotherEngine(const Changes& changes, std::span<const LoggedPlacement> cooked, bool cookIsOld) {
  std::set<std::string_view> cells;
  for (const LoggedPlacement& row : cooked) cells.insert(row.cell);
  return std::ranges::any_of(changes.actors, [&](const ActorChange& change) {
    return change.type == ChangeType::Moved && !cells.contains(cookIsOld ? change.newCell : change.oldCell);
  });
}

}  // namespace worldcook

#include "tools/catalog/actor_search.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text/letter_case.h"
#include "formats/core/error.h"
#include "formats/database/tables/actor_lookup.h"
#include "formats/level/suggest.h"
#include "tools/catalog/catalog.h"

namespace worldcook {
namespace {

constexpr std::size_t kMostSuggestions = 5;

bool sameLetters(std::string_view a, std::string_view b) {
  return foldAnyCase(a) == foldAnyCase(b);
}

// A file may be typed as the editor's package name, which has no extension and another root.
bool namesFile(std::string_view path, std::string_view file) {
  if (endsWithParts(file, path) || endsWithParts(path, file)) return true;
  const std::size_t folder = path.find("__ExternalActors__/");
  return endsWithParts(file, fmt::format("{}.uasset", path.substr(folder == std::string_view::npos ? 0 : folder)));
}

// The index folds only A to Z, so other alphabets take a pass over the rows.
void addScannedCandidates(Connection& connection, std::string_view text, std::string_view path,
                          std::set<RowId>& candidates) {
  const std::string wanted = foldAnyCase(text), fileName = foldAnyCase(path.substr(path.rfind('/') + 1));
  for (Statement rows = connection.prepare("SELECT id, label, name, file FROM actors"); rows.step();) {
    const std::string_view file = rows.text(3);
    if (wanted.ends_with(foldAnyCase(rows.text(1))) || wanted.ends_with(foldAnyCase(rows.text(2))) ||
        foldAnyCase(file.substr(file.rfind('/') + 1)).starts_with(fileName)) {
      candidates.insert(rows.integer(0));
    }
  }
}

std::set<RowId> candidatesFor(Connection& connection, std::string_view text, std::string_view path) {
  std::vector<std::uint32_t> keys = {lookupKey(text)};
  if (const std::optional<Guid> guid = parseGuid(text)) keys.push_back(lookupKey(*guid));
  // Labels may hold these separators too, so any part could be where the label starts.
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (path[i] == '/' || path[i] == ':') keys.push_back(lookupKey(text.substr(i + 1)));
  }
  keys.push_back(lookupKey(fmt::format("{}.uasset", path.substr(path.rfind('/') + 1))));
  std::set<RowId> candidates;
  for (const std::uint32_t key : keys) {
    for (const RowId id : findCandidates(connection, key)) candidates.insert(id);
  }
  if (hasCaseBeyondAscii(text)) addScannedCandidates(connection, text, path, candidates);
  return candidates;
}

}  // namespace

std::vector<RowId> findActors(Catalog& catalog, std::string_view text) {
  std::string path(text);
  std::ranges::replace(path, '\\', '/');
  const std::optional<Guid> guid = parseGuid(text);
  Statement names = catalog.sql().prepare("SELECT name, level || ':' || name, file FROM actors WHERE id = ?");
  std::vector<RowId> found;
  for (const RowId id : candidatesFor(catalog.sql(), text, path)) {
    const ActorRow& actor = catalog.actor(id);
    const std::string folder = actor.instance == kNoRow ? "" : catalog.instance(actor.instance).path + '/';
    names.bind({id}).step();
    if ((guid && guid == parseGuid(actor.guid)) || endsWithParts(folder + actor.label, text) ||
        endsWithParts(folder + std::string(names.text(0)), text) || endsWithParts(names.text(1), text) ||
        namesFile(path, names.text(2))) {
      found.push_back(id);
    }
  }
  return found;
}

std::vector<RowId> findInstances(Catalog& catalog, std::string_view text) {
  const std::optional<Guid> guid = parseGuid(text);
  std::vector<RowId> found;
  for (Statement rows = catalog.sql().prepare("SELECT id, name, guid FROM instances"); rows.step();) {
    if (sameLetters(rows.text(1), text) || (guid && guid == parseGuid(rows.text(2))) ||
        endsWithParts(catalog.instance(rows.integer(0)).path, text)) {
      found.push_back(rows.integer(0));
    }
  }
  return found;
}

std::vector<LevelActor> findLevelActors(Catalog& catalog, std::string_view text) {
  const std::optional<Guid> guid = parseGuid(text);
  std::vector<LevelActor> found;
  BlockScratch scratch;
  for (const StoredLevel& level : catalog.index().levels) {
    visitStoredActors(catalog.database(), level.actorBlocks, scratch, [&](const ActorView& actor) {
      if (guid == actor.guid || sameLetters(actor.name, text) || (!text.empty() && sameLetters(actor.label, text)) ||
          endsWithParts(fmt::format("{}:{}", level.name, actor.name), text)) {
        found.push_back({&level, actor.guid, std::string(actor.label.empty() ? actor.name : actor.label)});
      }
      return true;
    });
  }
  return found;
}

std::vector<RowId> findActorsOrInstances(Catalog& catalog, std::string_view text) {
  if (std::vector<RowId> found = findActors(catalog, text); !found.empty()) return found;
  std::set<RowId> found;
  const auto add = [&](const char* sql, SqlValue value) {
    Statement rows = catalog.sql().prepare(sql);
    for (rows.bind({value}); rows.step();) found.insert(rows.integer(0));
  };
  for (const RowId instance : findInstances(catalog, text)) {
    add("WITH RECURSIVE inside(id) AS (SELECT ? UNION SELECT i.id FROM instances i JOIN inside ON i.parent = "
        "inside.id) SELECT id FROM actors WHERE instance IN inside",
        instance);
  }
  if (found.empty()) {
    for (const LevelActor& actor : findLevelActors(catalog, text))
      add("SELECT id FROM actors WHERE streamed_level = ?", actor.level->name);
  }
  if (found.empty()) throwNoSuchActor(catalog, text);
  return {found.begin(), found.end()};
}

void throwNoSuchActor(Catalog& catalog, std::string_view text) {
  const std::string wanted = foldAnyCase(text.substr(text.find_last_of("/\\:") + 1));
  const std::size_t limit = std::min<std::size_t>(wanted.size() / 3 + 1, 4);
  std::set<std::pair<std::size_t, std::string>> nearest;
  Statement rows = catalog.sql().prepare(
      "SELECT label, name FROM actors UNION ALL SELECT coalesce(label, name), name FROM instances");
  while (rows.step()) {
    for (const std::string_view candidate : {rows.text(0), rows.text(1)}) {
      const std::string folded = foldAnyCase(candidate);
      const bool holdsIt = folded.find(wanted) != std::string::npos;
      const std::size_t distance = editDistance(wanted, folded, limit);
      if (distance > limit && !holdsIt) continue;
      nearest.emplace(holdsIt ? std::min<std::size_t>(distance, 2) : distance, candidate);
      if (nearest.size() > kMostSuggestions) nearest.erase(std::prev(nearest.end()));
      break;
    }
  }
  std::string hint;
  for (const auto& [distance, name] : nearest) hint += fmt::format("{}\"{}\"", hint.empty() ? "" : ", ", name);
  throw InputError(fmt::format("no actor has the label, name, guid or file \"{}\"; {}", text,
                               hint.empty() ? "editor-only actors are not cooked" : "did you mean " + hint + "?"));
}

bool endsWithParts(std::string_view path, std::string_view tail) {
  return ('/' + foldAnyCase(path)).ends_with('/' + foldAnyCase(tail));
}

}  // namespace worldcook

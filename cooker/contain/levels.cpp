#include "cooker/contain/levels.h"

#include <fmt/format.h>

#include "formats/core/limits.h"

namespace worldcook {
namespace {

std::optional<Container> loadLevel(const InputFile& file, Project& project, Diagnostics& diagnostics) {
  try {
    return contain(project.scanLevel(file), project, diagnostics);
  } catch (const InputError& error) {
    diagnostics.error("unreadable-level", {file.path}, error);
    return std::nullopt;
  }
}

// A level that some level names, and where its index goes.
struct Request {
  std::uint32_t from = 0;
  std::string reference;
  Place place;
  std::uint32_t* index = nullptr;
};

void requestInstancedLevels(Container& container, std::uint32_t from, std::vector<Request>& requests) {
  if (std::ranges::none_of(container.kinds, &Kind::isInstance)) return;
  std::vector<bool> seen(container.kinds.size());
  for (const ContainedActor& actor : container.actors) {
    Kind& kind = container.kinds[actor.kind];
    if (seen[actor.kind]) continue;
    seen[actor.kind] = true;
    const ActorSettings& settings = kind.settings();
    const bool dropped = settings.editorOnly == true || (from != 0 && settings.mainWorldOnly == true);
    if (!kind.isInstance() || dropped) continue;
    requests.push_back({from, *settings.instancedLevel, container.level.placeOf(*actor.record), &kind.instancedLevel});
  }
}

std::string chainTo(const Levels& levels, const Request& request) {
  std::string chain = request.reference;
  for (std::uint32_t level = request.from; level != kNone; level = levels.placedBy[level]) {
    chain.insert(0, levels.containers[level].level.name + " -> ");
  }
  return chain;
}

}  // namespace

std::optional<Container> loadMainLevel(Project& project, const std::string& map, Diagnostics& diagnostics) {
  try {
    return loadLevel(project.mainLevel(), project, diagnostics);
  } catch (const InputError& error) {
    diagnostics.error("missing-level", {map}, error);
    return std::nullopt;
  }
}

Levels loadLevels(Container main, Project& project, Diagnostics& diagnostics) {
  Levels levels{.placedBy = {kNone}};
  const ScannedLevel& mainLevel = levels.containers.emplace_back(std::move(main)).level;
  std::map<std::string, std::uint32_t> indexOfFile{{mainLevel.file, 0}};
  std::vector<Request> requests;
  const std::vector<Sublevel>& sublevels = mainLevel.facts.settings.sublevels;
  levels.sublevels.resize(sublevels.size(), kNone);
  for (std::size_t i = 0; i < sublevels.size(); ++i) {
    requests.push_back({0, sublevels[i].level, {mainLevel.file}, &levels.sublevels[i]});
  }
  requestInstancedLevels(levels.containers[0], 0, requests);

  // One wave for each depth, so that the levels of a wave are read together. The wave just past the limit is still
  // read, so that the check of the level graph finds and reports its chain.
  for (int depth = 1; !requests.empty() && depth <= kMaxInstanceDepth + 1; ++depth) {
    std::vector<std::pair<InputFile, std::uint32_t>> unread;
    std::vector<std::pair<std::uint32_t*, const std::uint32_t*>> answers;
    for (const Request& request : requests) {
      try {
        const InputFile file = project.findLevel(levels.containers[request.from].level, request.reference);
        const auto [entry, isNew] = indexOfFile.try_emplace(file.path, kNone);
        if (isNew) unread.emplace_back(file, request.from);
        answers.emplace_back(request.index, &entry->second);
      } catch (const InputError& error) {
        diagnostics.error("missing-level", request.place,
                          fmt::format("places the level {}, but {} ({}); restore the level, or remove the instance",
                                      request.reference, error.what(), chainTo(levels, request)));
      }
    }
    std::vector<std::optional<Container>> loaded(unread.size());
    parallelFor(unread.size(), 1, [&](std::size_t i) { loaded[i] = loadLevel(unread[i].first, project, diagnostics); });
    requests.clear();
    for (std::size_t i = 0; i < unread.size(); ++i) {
      if (!loaded[i]) continue;
      const auto index = static_cast<std::uint32_t>(levels.containers.size());
      indexOfFile[unread[i].first.path] = index;
      levels.placedBy.push_back(unread[i].second);
      requestInstancedLevels(levels.containers.emplace_back(std::move(*loaded[i])), index, requests);
    }
    for (const auto& [index, answer] : answers) *index = *answer;
  }
  return levels;
}

}  // namespace worldcook

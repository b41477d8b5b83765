#include "cooker/sources/json/actor_names.h"

#include <fmt/format.h>

#include "formats/core/names.h"
#include "formats/level/suggest.h"

namespace worldcook {
namespace {

// A suggestion looks at every name, so many mistakes in a huge level would take quadratic time.
constexpr std::size_t kMostNamesToSuggestFrom = 5000;

std::uint64_t hashOfName(std::string_view name) {
  thread_local std::string folded;
  folded.resize(name.size());
  std::ranges::transform(name, folded.begin(), foldLetter);
  return hash64(folded);
}

}  // namespace

ActorNames::ActorNames(std::span<const NamedActor> actors, const ScannedLevel& level, Diagnostics& diagnostics)
    : entries_(actors.size()), diagnostics_(diagnostics) {
  parallelFor(actors.size(), 4096, [&](std::size_t i) {
    if (!actors[i].name.empty()) entries_[i] = {hashOfName(actors[i].name), &actors[i]};
  });
  std::erase_if(entries_, [](const Entry& entry) { return !entry.actor; });
  sortByLead(
      entries_, [](const Entry& entry) { return entry.hash >> 32; },
      [](const Entry& a, const Entry& b) {
        return a.hash != b.hash ? a.hash < b.hash : std::tie(a.actor->file, a.actor) < std::tie(b.actor->file, b.actor);
      });
  const auto fileOf = [&](const NamedActor& actor) {
    return actor.file.empty() ? level.file : joinPath(level.actorFolder, actor.file);
  };
  for (std::size_t i = 1; i < entries_.size(); ++i) {
    const NamedActor &first = *entries_[i - 1].actor, &second = *entries_[i].actor;
    if (entries_[i - 1].hash != entries_[i].hash || !sameName(first.name, second.name)) continue;
    diagnostics.error("duplicate-name", {fileOf(second), std::string(second.name)},
                      fmt::format("has the same name as \"{}\" in {}; rename one of them", first.name, fileOf(first)));
  }
}

Guid ActorNames::find(const Place& place, std::string_view role, std::string_view name) const {
  const std::uint64_t hash = hashOfName(name);
  for (auto entry = std::ranges::lower_bound(entries_, hash, {}, &Entry::hash);
       entry != entries_.end() && entry->hash == hash; ++entry) {
    if (sameName(entry->actor->name, name)) return entry->actor->guid;
  }
  std::vector<std::string_view> names;
  if (entries_.size() <= kMostNamesToSuggestFrom) {
    for (const Entry& entry : entries_) {
      if (entry.actor->name != place.actor) names.push_back(entry.actor->name);
    }
  }
  diagnostics_.error("unknown-actor", place,
                     fmt::format("its {} \"{}\" is no actor of this level{}", role, name, didYouMean(name, names)));
  return {};
}

std::vector<Guid> ActorNames::link(const Place& place, std::string_view parentName,
                                   std::span<const std::string_view> referenceNames, Guid& parent) const {
  parent = parentName.empty() ? Guid{} : find(place, "parent", parentName);
  std::vector<Guid> references{parent};
  for (const std::string_view name : referenceNames) references.push_back(find(place, "reference", name));
  std::erase(references, Guid{});
  std::ranges::sort(references);
  references.erase(std::unique(references.begin(), references.end()), references.end());
  return references;
}

}  // namespace worldcook

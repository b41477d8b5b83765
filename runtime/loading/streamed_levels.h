#pragma once

#include <functional>
#include <map>

#include "formats/core/level_walk.h"
#include "runtime/loading/cell_contents.h"

namespace worldcook {

using ReadLevel = std::function<std::shared_ptr<const ActorSet>(std::string_view name)>;

/// Reads each level once and counts what placing it would add. It is of no more use once it has thrown.
struct StreamedLevels {
  struct Growth {
    std::uint64_t actors = 0, references = 0;
  };
  struct Level {
    std::shared_ptr<const ActorSet> contents;
    Growth growth;
  };

  StreamedLevels(const ReadLevel& read, std::uint64_t limit) : readLevel(read), maxActors(limit) {}
  /// Throws as placeStreamedLevels() does.
  Growth countInstances(std::span<const ActorView> actors);
  Growth countLevel(std::string_view name);

  const ReadLevel& readLevel;
  std::uint64_t maxActors;
  std::map<std::string_view, Level> levels;
  LevelWalk<std::string_view> walk;
};

/// Appends the actors of each level that the cell's actors stream whole, nested ones too, as each instance places
/// them. Saved data and text stay in the level's memory. Throws InputError, before placing anything, for a cycle, for
/// nesting past the limit, and for more than `maxActors` in all.
void placeStreamedLevels(CellContents& contents, const ReadLevel& readLevel, std::uint64_t maxActors);

}  // namespace worldcook

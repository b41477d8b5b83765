// Finding and reading every level that a world places, each once.
#pragma once

#include "cooker/contain/container.h"

namespace worldcook {

struct Levels {
  /// The main level first. An instance whose level is missing or unreadable has no `instancedLevel`.
  std::deque<Container> containers;
  /// For each classic sublevel of the main level, its index or kNone.
  std::vector<std::uint32_t> sublevels;
  /// For each level, the one that was first found to place it.
  std::vector<std::uint32_t> placedBy;
};

/// Nothing, with an error reported, if the level's own file is unusable.
std::optional<Container> loadMainLevel(Project& project, const std::string& map, Diagnostics& diagnostics);

Levels loadLevels(Container main, Project& project, Diagnostics& diagnostics);

}  // namespace worldcook

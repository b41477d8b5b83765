#pragma once

#include <functional>

#include "runtime/loading/cell_contents.h"

namespace worldcook {

using ReadLevel = std::function<std::shared_ptr<const ActorSet>(std::string_view name)>;

/// Appends the actors of each level that the cell's actors stream whole, nested ones too, as each instance places
/// them. Saved data and text stay in the level's memory. Throws InputError, before placing anything, for a cycle, for
/// nesting past the limit, and for more than `maxActors` in all.
void placeStreamedLevels(CellContents& contents, const ReadLevel& readLevel, std::uint64_t maxActors);

}  // namespace worldcook

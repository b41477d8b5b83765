#pragma once

#include "tools/diff/changes.h"
#include "tools/diff/saved_values.h"

namespace worldcook {

/// What differs between two versions of an actor, with the values before and after. `saved` is for its data.
std::vector<std::string> describeEdits(const ActorView& before, const ActorView& after, std::vector<std::string> saved);

/// Where an actor that both databases have is stored in each.
struct EditedActor {
  ActorChange* change = nullptr;
  Guid guid;
  BlockRange oldBlocks, newBlocks;
};

/// Sets each change's values, and tells which were only saved again.
void addEditedValues(CellDatabase& before, CellDatabase& after, std::vector<EditedActor> actors);

}  // namespace worldcook

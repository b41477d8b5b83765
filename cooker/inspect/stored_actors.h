#pragma once

#include <functional>

#include "formats/database/cell_database.h"
#include "worldcook/actor_view.h"

namespace worldcook {

/// Decodes the blocks one at a time and visits their actors in order, until `visit` gives false.
void visitStoredActors(CellDatabase& database, BlockRange blocks, BlockScratch& scratch,
                       const std::function<bool(const ActorView&)>& visit);

}  // namespace worldcook

// The rows that describe the actors of cells.
#pragma once

#include "cooker/write/layout.h"
#include "formats/database/tables/actor_lookup.h"

namespace worldcook {

struct ActorRows {
  RowBatch actors{Table::Actors}, clusters{Table::Clusters}, reasons{Table::Reasons}, references{Table::References};
  std::vector<LookupEntry> lookup;
  Arena arena;
};

/// `views` are the plan's actors, as its block has them. Gives their weight.
Weight addActorRows(const Layout& layout, const BlockPlan& plan, std::span<const ActorView> views, ActorRows& rows);

}  // namespace worldcook

#include "cooker/inspect/stored_actors.h"

#include "formats/database/actor_block.h"

namespace worldcook {

void visitStoredActors(CellDatabase& database, BlockRange blocks, BlockScratch& scratch,
                       const std::function<bool(const ActorView&)>& visit) {
  for (std::uint32_t i = 0; i < blocks.count; ++i) {
    const RawBlock block = database.readBlock(blocks.first + i, scratch);
    const DecodedActors decoded = decodeActors(block.bytes());
    if (!std::ranges::all_of(decoded.actors, visit)) return;
  }
}

}  // namespace worldcook

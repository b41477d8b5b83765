#include "tests/writers/database_builder.h"

#include "formats/database/actor_block.h"

namespace worldcook::testing {

BlockRange DatabaseBuilder::addActors(std::span<const ActorView> actors) {
  std::vector<PayloadSize> sizes;
  for (const ActorView& actor : actors) sizes.push_back({static_cast<std::uint32_t>(actor.data.size())});
  std::string raw, stored;
  encodeActorTable(actors, sizes, raw);
  for (const ActorView& actor : actors) raw += actor.data;
  blocks_.push_back(compressor_.compress(raw, 3, stored));
  writer_.addBlock(stored);
  return {static_cast<std::uint32_t>(blocks_.size() - 1), 1};
}

void DatabaseBuilder::finish(CellIndex index) {
  index.blocks = std::move(blocks_);
  writer_.finish(index);
}

}  // namespace worldcook::testing

#include "cooker/model/world_assets.h"

#include "formats/database/actor_block.h"

namespace worldcook {

Weight weighActor(const ResolvedWorld& world, const WorldAssets& assets, std::uint32_t level, std::uint32_t actor) {
  const Container& container = world.containers[level];
  const ResolvedLevel& resolved = world.resolved[level];
  const ActorRecord& record = *container.actors[actor].record;
  Weight weight = record.weight;
  if (!container.level.format.cookedCellBytes) {
    weight.bytes =
        actorEntryBytes(record.name, record.displayName(), resolved.references[actor].size()) + record.payload.size;
  }
  if (!resolved.instances.empty() && resolved.states[actor].role == Role::StreamedInstance)
    weight += assets.levels[container.kindOf(actor).instancedLevel].wholeLevelWeight;
  return weight;
}

}  // namespace worldcook

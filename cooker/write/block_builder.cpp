#include "cooker/write/block_builder.h"

#include "formats/database/instancing.h"

namespace worldcook {
namespace {

// GCC drops calls to a function that only prefetches.
[[gnu::always_inline]] inline void prefetch(const void* address, std::size_t size) {
  const auto* bytes = static_cast<const char*>(address);
  for (std::size_t offset = 0; offset < size + 63; offset += 64) __builtin_prefetch(bytes + offset);
}

// A cell's actors lie all over memory, with their names right after their records. Fetching them together makes a whole
// cook of 100,000 JSON actors 4 to 5% faster.
[[gnu::always_inline]] inline void fetchAhead(const Layout& layout, const BlockPlan& plan) {
  const auto actorOf = [&](const PlacedActor& actor) -> const ContainedActor& {
    return layout.world.containerOf(plan.expansion->instances[actor.instance]).actors[actor.actor];
  };
  for (const PlacedActor& actor : plan.actors) prefetch(&actorOf(actor), sizeof(ContainedActor));
  for (const PlacedActor& actor : plan.actors) {
    prefetch(actorOf(actor).record, sizeof(ActorRecord) + 64);
    if (plan.cell != kNone) prefetch(&layout.partition.clusters[actor.cluster], sizeof(PlacedCluster));
  }
}

}  // namespace

void BlockBuilder::addActor(const Layout& layout, const Instance& instance, std::uint32_t index) {
  const Container& container = layout.world.containerOf(instance);
  const ResolvedLevel& resolved = layout.world.resolved[instance.level];
  const ContainedActor& actor = container.actors[index];
  const ActorRecord& record = *actor.record;
  const ActorClass& actorClass = *container.level.kinds[actor.kind].actorClass;
  const StoredKind& kind = layout.kinds[instance.level][actor.kind];

  ownReferences_.clear();
  for (const std::uint32_t target : resolved.references[index]) ownReferences_.push_back(container.actors[target].guid);
  const bool hasParent = actor.parent != kNone && resolved.states[actor.parent].getsCell;
  const auto source =
      record.worldParts ? layout.partition.hlodSources.find(record.worldParts) : layout.partition.hlodSources.end();
  const ActorView own{
      .guid = actor.guid,
      .parent = hasParent ? container.actors[actor.parent].guid : Guid{},
      .name = record.name,
      .label = record.displayName(),
      .transform = actor.pose->transform,
      .bounds = actor.pose->bounds,
      .references = ownReferences_,
      .className = actorClass.name(),
      .nativeClass = actorClass.settings.nativeClass,
      .level = container.level.name,
      .tags = kind.tags,
      .assets = kind.assets,
      .streamedLevel = kind.streamedLevel == kNone ? std::string_view() : layout.index.levels[kind.streamedLevel].name,
      .hlodSourceCell = source == layout.partition.hlodSources.end() ? std::string_view() : source->second,
      .hlod = actorClass.hlod,
      .format = record.file.empty() ? container.level.format.insidePayload : container.level.format.externalPayload,
  };
  actors_.push_back(placeInInstance(own, instance.id, instance.transform, references_));

  const Payload* previous = pieces_.empty() ? nullptr : pieces_.back().payload;
  const bool repeats = previous && previous->hash == record.payload.hash && previous->size == record.payload.size;
  sizes_.push_back({record.payload.size, repeats});
  if (!repeats) pieces_.push_back({&container.level, record.file, &record.payload});
}

Hash128 BlockBuilder::describe(const Layout& layout, const BlockPlan& plan) {
  actors_.clear();
  sizes_.clear();
  references_.clear();
  pieces_.clear();
  table_.clear();
  if (plan.expansion) {
    fetchAhead(layout, plan);
    // The views point into the references, which therefore must not move.
    std::size_t referenceCount = 0;
    for (const PlacedActor& actor : plan.actors) {
      referenceCount +=
          layout.world.resolved[plan.expansion->instances[actor.instance].level].references[actor.actor].size();
    }
    references_.reserve(referenceCount);
    for (const PlacedActor& actor : plan.actors)
      addActor(layout, plan.expansion->instances[actor.instance], actor.actor);
    encodeActorTable(actors_, sizes_, table_);
  } else {
    const ScannedLevel& level = layout.world.containers[plan.level].level;
    pieces_.push_back({&level, {}, &level.facts.shared});
  }
  const std::size_t tableSize = table_.size();
  for (const Piece& piece : pieces_) table_ += bytesOf(piece.payload->hash);
  const Hash128 content = hash128(table_);
  table_.resize(tableSize);
  return content;
}

std::string_view BlockBuilder::assemble(const ReadPayload& readPayload) {
  std::size_t size = table_.size();
  for (const Piece& piece : pieces_) size += piece.payload->size;
  if (raw_.size() < size) raw_.resize(size);
  char* next = raw_.data() + table_.copy(raw_.data(), table_.size());
  for (const Piece& piece : pieces_) {
    readPayload(*piece.level, piece.file, *piece.payload, next);
    next += piece.payload->size;
  }
  return {raw_.data(), size};
}

}  // namespace worldcook

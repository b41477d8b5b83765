#include "cooker/write/block_builder.h"

namespace worldcook {

void BlockBuilder::addActor(const Layout& layout, const Instance& instance, std::uint32_t index) {
  const Container& container = layout.world.containerOf(instance);
  const ResolvedLevel& resolved = layout.world.resolved[instance.level];
  const ContainedActor& actor = container.actors[index];
  const ActorRecord& record = *actor.record;
  const ActorClass& actorClass = *container.kinds[actor.kind].actorClass;
  const StoredKind& kind = layout.kinds[instance.level][actor.kind];

  const std::size_t firstReference = references_.size();
  for (const std::uint32_t target : resolved.references[index]) {
    references_.push_back(guidIn(instance, container.actors[target].guid));
  }
  const bool hasParent = actor.parent != kNone && resolved.states[actor.parent].getsCell();
  const auto source = record.worldParts ? layout.hlodSources.find(record.worldParts) : layout.hlodSources.end();
  const Transform& transform = actor.pose->transform;
  actors_.push_back({
      .guid = guidIn(instance, actor.guid),
      .parent = hasParent ? guidIn(instance, container.actors[actor.parent].guid) : Guid{},
      .name = record.name,
      .label = record.displayName(),
      .transform = instance.transform == Transform{} ? transform : compose(instance.transform, transform),
      .bounds = transformBox(instance.transform, actor.pose->bounds),
      .references = std::span(references_).subspan(firstReference),
      .className = actorClass.name(),
      .nativeClass = actorClass.settings.nativeClass,
      .level = container.level.name,
      .tags = kind.tags,
      .assets = kind.assets,
      .streamedLevel =
          kind.streamedLevel == kNone ? std::string_view() : layout.partition.index.levels[kind.streamedLevel].name,
      .hlodSourceCell = source == layout.hlodSources.end() ? std::string_view() : source->second,
      .hlod = actorClass.hlod,
      .format = record.file.empty() ? container.level.insideFormat : container.level.externalFormat,
  });

  const SavedData* previous = pieces_.empty() ? nullptr : pieces_.back().data;
  const bool repeats = previous && previous->hash == record.data.hash && previous->size == record.data.size;
  if (!record.file.empty()) prefetch(record.file.data(), record.file.size());
  sizes_.push_back({record.data.size, repeats});
  if (!repeats) pieces_.push_back({instance.level, record.file, &record.data});
}

Hash128 BlockBuilder::describe(const Layout& layout, const BlockPlan& plan) {
  actors_.clear();
  sizes_.clear();
  references_.clear();
  pieces_.clear();
  table_.clear();
  if (plan.expansion) {
    const auto actorOf = [&](const PlacedActor& actor) -> const ContainedActor& {
      return layout.world.containerOf(plan.expansion->instances[actor.instance]).actors[actor.actor];
    };
    // A cell's actors lie all over memory, and their names right after their records.
    for (const PlacedActor& actor : plan.actors) prefetch(&actorOf(actor), sizeof(ContainedActor));
    // The views point into the references, which therefore must not move.
    std::size_t referenceCount = 0;
    for (const PlacedActor& actor : plan.actors) {
      referenceCount +=
          layout.world.resolved[plan.expansion->instances[actor.instance].level].references[actor.actor].size();
      prefetch(actorOf(actor).record, sizeof(ActorRecord) + 64);
    }
    references_.reserve(referenceCount);
    for (const PlacedActor& actor : plan.actors)
      addActor(layout, plan.expansion->instances[actor.instance], actor.actor);
    encodeActorTable(actors_, sizes_, table_);
  } else {
    pieces_.push_back({plan.level, {}, &layout.world.levels.containers[plan.level].level.facts.shared});
  }
  const std::size_t tableSize = table_.size();
  for (const Piece& piece : pieces_) table_ += bytesOf(piece.data->hash);
  const Hash128 content = hash128(table_);
  table_.resize(tableSize);
  return content;
}

std::string_view BlockBuilder::assemble(SavedDataReader& reader) {
  std::size_t size = table_.size();
  for (const Piece& piece : pieces_) size += piece.data->size;
  if (raw_.size() < size) raw_.resize(size);
  char* next = raw_.data() + table_.copy(raw_.data(), table_.size());
  for (const Piece& piece : pieces_) {
    if (&piece != &pieces_.back() && (&piece)[1].data->held) prefetch((&piece)[1].data->held, 1024);
    reader.read(piece.level, piece.file, *piece.data, next);
    next += piece.data->size;
  }
  return {raw_.data(), size};
}

}  // namespace worldcook

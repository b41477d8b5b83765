#include "formats/database/actor_block.h"

#include <algorithm>

#include "formats/core/bytes.h"

namespace worldcook {
namespace {

constexpr std::uint8_t kSameKind = 1;
constexpr std::uint8_t kSameData = 2;
constexpr std::size_t kSmallestActor = 1 + 2 * sizeof(Guid) + sizeof(Transform) + sizeof(Box) + 3 * 4;

// Callers share their strings, so comparing addresses first nearly always settles it.
template <class Range>
bool same(const Range& a, const Range& b) {
  return a.size() == b.size() && (a.data() == b.data() || std::ranges::equal(a, b));
}

bool sameKind(const ActorView& a, const ActorView& b) {
  return same(a.assets, b.assets) && same(a.className, b.className) && same(a.nativeClass, b.nativeClass) &&
         same(a.level, b.level) && same(a.tags, b.tags) && a.streamedLevel == b.streamedLevel &&
         a.hlodSourceCell == b.hlodSourceCell && a.hlod == b.hlod && a.format == b.format;
}

void writeKind(ByteWriter& out, const ActorView& actor) {
  for (const std::string_view text :
       {actor.className, actor.nativeClass, actor.level, actor.streamedLevel, actor.hlodSourceCell}) {
    out.writeSized(text);
  }
  out.write(actor.hlod);
  out.write(actor.format);
  for (const auto list : {actor.tags, actor.assets}) {
    out.writeCount(list.size());
    for (const std::string_view text : list) out.writeSized(text);
  }
}

// What an actor owns of the lists, which may still move while they grow.
struct ListSizes {
  std::size_t references = 0, tags = 0, assets = 0, data = 0;
  std::uint8_t flags = 0;
};

void readKind(ByteReader& in, ActorView& actor, ListSizes& sizes, std::vector<std::string_view>& texts) {
  for (std::string_view* text :
       {&actor.className, &actor.nativeClass, &actor.level, &actor.streamedLevel, &actor.hlodSourceCell}) {
    *text = in.readSized();
  }
  actor.hlod = in.read<std::uint8_t>() != 0;
  actor.format = in.read<SavedDataFormat>();
  if (actor.format > SavedDataFormat::UnrealExports) throw InputError("a cell has saved data of an unknown format");
  for (std::size_t* count : {&sizes.tags, &sizes.assets}) {
    *count = in.readCount(4);
    for (std::size_t i = 0; i < *count; ++i) texts.push_back(in.readSized());
  }
}

}  // namespace

void encodeActorTable(std::span<const ActorView> actors, std::span<const PayloadSize> sizes, std::string& block) {
  ByteWriter out(block);
  out.writeCount(actors.size());
  for (std::size_t i = 0; i < actors.size(); ++i) {
    const ActorView& actor = actors[i];
    const bool repeatsKind = i > 0 && sameKind(actor, actors[i - 1]);
    out.write<std::uint8_t>((repeatsKind ? kSameKind : 0) | (sizes[i].sameAsPrevious ? kSameData : 0));
    out.write(actor.guid);
    out.write(actor.parent);
    out.write(actor.transform);
    out.write(actor.bounds);
    out.writeSized(actor.name);
    out.writeSized(actor.label);
    out.writeCount(actor.references.size());
    for (const Guid& reference : actor.references) out.write(reference);
    if (!repeatsKind) writeKind(out, actor);
    if (!sizes[i].sameAsPrevious) out.write(sizes[i].bytes);
  }
}

DecodedActors decodeActors(std::string_view block) {
  ByteReader in(block);
  DecodedActors decoded;
  std::vector<ListSizes> sizes(in.readCount(kSmallestActor));
  decoded.actors.reserve(sizes.size());
  ActorView actor;
  for (ListSizes& size : sizes) {
    size.flags = in.read<std::uint8_t>();
    if (size.flags > (decoded.actors.empty() ? 0 : kSameKind | kSameData)) throw InputError("a cell has invalid flags");
    actor.guid = in.read<Guid>();
    actor.parent = in.read<Guid>();
    actor.transform = in.read<Transform>();
    actor.bounds = in.read<Box>();
    actor.name = in.readSized();
    actor.label = in.readSized();
    size.references = in.readCount(sizeof(Guid));
    for (std::size_t i = 0; i < size.references; ++i) decoded.guids.push_back(in.read<Guid>());
    if (!(size.flags & kSameKind)) readKind(in, actor, size, decoded.texts);
    if (!(size.flags & kSameData)) size.data = in.read<std::uint32_t>();
    decoded.actors.push_back(actor);
  }

  const Guid* guids = decoded.guids.data();
  const std::string_view* texts = decoded.texts.data();
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    ActorView& current = decoded.actors[i];
    const ListSizes& size = sizes[i];
    current.references = {guids, size.references};
    guids += size.references;
    if (size.flags & kSameKind) {
      current.tags = decoded.actors[i - 1].tags;
      current.assets = decoded.actors[i - 1].assets;
    } else {
      current.tags = {texts, size.tags};
      current.assets = {texts + size.tags, size.assets};
      texts += size.tags + size.assets;
    }
    current.data = size.flags & kSameData ? decoded.actors[i - 1].data : in.take(size.data);
  }
  if (in.remaining() != 0) throw InputError("a cell has bytes after its last actor");
  return decoded;
}

std::size_t actorEntryBytes(std::string_view name, std::string_view label, std::size_t referenceCount) {
  return kSmallestActor + name.size() + label.size() + referenceCount * sizeof(Guid);
}

}  // namespace worldcook

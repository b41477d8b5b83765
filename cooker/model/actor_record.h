// An actor as the cook holds it: a million must fit in memory, so what actors share is stored once, and the rest
// lives in arenas.
#pragma once

#include <deque>
#include <mutex>
#include <span>
#include <unordered_map>

#include "cooker/inputs/file_tree.h"
#include "formats/level/level.h"

namespace worldcook {

struct Pose {
  Transform transform;
  Box bounds;
};

/// What many actors share, as they saved it. Equal kinds are one object, as are equal settings.
struct ActorKind {
  const ActorSettings* settings = nullptr;
  AssetReferences assets;
};

struct Attachment {
  Guid parent;
  bool relativeToParent = false;
  std::optional<OrientedBox> localBounds;
};

/// An actor's saved data, known by its size and hash. Its bytes are in memory, in the spill file, or only in the
/// source.
struct Payload {
  static constexpr std::uint64_t kNotSpilled = ~0ULL;
  std::uint64_t hash = 0;
  std::uint32_t size = 0;
  const char* held = nullptr;
  std::uint64_t spillOffset = kNotSpilled;
};

/// Where the bytes are holds only within one cook, so a cache leaves it out.
auto fieldsOf(Like<Payload> auto& payload) {
  auto& [hash, size, held, spillOffset] = payload;
  return std::tie(hash, size);
}

WORLDCOOK_FIELDS(Attachment, parent, relativeToParent, localBounds);
WORLDCOOK_FIELDS(Pose, transform, bounds);

struct ActorRecord {
  Guid guid;
  Pose pose;  ///< In level space, unless the attachment says otherwise.
  std::string_view name, label;
  ZString file;                     ///< Within its level's actor folder; empty for an actor inside the level.
  const ActorKind* kind = nullptr;  ///< Null for a deleted actor's leftover file.
  Attachment* attachment = nullptr;
  std::span<Guid> references;  ///< Without the editor-only ones.
  /// For an actor that names others: its parent's name, then its references'. Empty if it names nobody.
  StringListView linkNames;
  const WorldParts* worldParts = nullptr;
  Payload payload;
  Weight weight;                         ///< As in SourceActor.
  Fingerprint fingerprint = kUnsettled;  ///< Of `file`.
  std::uint8_t savedBy = 0;
  bool boundsEstimated = false;
  bool namesAnotherMap = false;

  std::string_view displayName() const { return label.empty() ? name : label; }
};

/// Owns the records of one cook. Any thread may add to it.
class RecordStore {
 public:
  ActorRecord& add(const SourceActor& actor);
  const ActorKind* kindOf(const ActorSettings& settings, const AssetReferences& assets);
  const WorldParts* keep(WorldParts parts);
  Arena& arena() { return threads_.local().arena; }

 private:
  // By hash. A thread looks in its own before it takes the lock.
  using KindsByHash = std::unordered_multimap<std::size_t, const ActorKind*>;
  struct ThreadState {
    Arena arena;
    KindsByHash kinds;
  };

  PerThread<ThreadState> threads_;
  std::mutex mutex_;
  KindsByHash kindsByHash_;
  std::unordered_multimap<std::size_t, ActorSettings> settingsByHash_;
  std::deque<ActorKind> kinds_;
  std::deque<WorldParts> worldParts_;
};

}  // namespace worldcook

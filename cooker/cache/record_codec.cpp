#include "cooker/cache/record_codec.h"

#include <absl/container/flat_hash_map.h>

namespace worldcook {
namespace {

template <class... Values>
void saveAll(ByteWriter& out, const Values&... values) {
  (save(out, values), ...);
}

template <class... Values>
void loadAll(ByteReader& in, Values&... values) {
  (load(in, values), ...);
}

}  // namespace

// Both functions bind every member of a record, so that a new one does not compile until they have it.

void saveRecords(std::span<ActorRecord* const> records, std::string& chunk) {
  ByteWriter out(chunk);
  absl::flat_hash_map<const ActorKind*, std::uint32_t> kinds{{nullptr, 0}};
  for (const ActorRecord* record : records) {
    const auto& [guid, pose, name, label, file, kind, attachment, references, linkNames, worldParts, payload, weight,
                 fingerprint, savedBy, boundsEstimated, namesAnotherMap] = *record;
    const auto [number, isNewKind] = kinds.try_emplace(kind, kinds.size());
    saveAll(out, guid, pose, payload, weight, fingerprint, savedBy, boundsEstimated, namesAnotherMap);
    saveAll(out, name, label, std::string_view(file), linkNames.packed(), number->second);
    if (isNewKind) saveAll(out, *kind->settings, kind->assets);
    out.writeCount(references.size());
    for (const Guid& reference : references) out.write(reference);
    saveAll(out, attachment ? std::optional(*attachment) : std::nullopt,
            worldParts ? std::optional(*worldParts) : std::nullopt);
  }
}

void loadRecords(std::string_view chunk, RecordStore& store, std::span<ActorRecord*> records) {
  ByteReader in(chunk);
  Arena& arena = store.arena();
  std::vector<const ActorKind*> kinds{nullptr};
  std::vector<Guid> savedReferences;
  std::optional<Attachment> savedAttachment;
  std::optional<WorldParts> savedParts;
  for (ActorRecord*& record : records) {
    record = arena.make(ActorRecord{});
    auto& [guid, pose, name, label, file, kind, attachment, references, linkNames, worldParts, payload, weight,
           fingerprint, savedBy, boundsEstimated, namesAnotherMap] = *record;
    loadAll(in, guid, pose, payload, weight, fingerprint, savedBy, boundsEstimated, namesAnotherMap);
    name = arena.copy(in.readSized());
    label = arena.copy(in.readSized());
    file = arena.joinPath("", in.readSized());
    linkNames = StringListView(arena.copy(in.readSized()));
    const std::size_t number = std::min<std::size_t>(in.read<std::uint32_t>(), kinds.size());
    if (number == kinds.size()) {
      ActorSettings settings;
      AssetReferences assets;
      loadAll(in, settings, assets);
      kinds.push_back(store.kindOf(settings, assets));
    }
    kind = kinds[number];
    loadAll(in, savedReferences, savedAttachment, savedParts);
    references = arena.copy(std::span<const Guid>(savedReferences));
    if (savedAttachment) attachment = arena.make(*savedAttachment);
    if (savedParts) worldParts = store.keep(*savedParts);
  }
}

}  // namespace worldcook

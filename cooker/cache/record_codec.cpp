#include "cooker/cache/record_codec.h"

#include <absl/container/flat_hash_map.h>

namespace worldcook {

auto fieldsOf(Like<Attachment> auto& v) {
  return std::tie(v.parent, v.relativeToParent, v.localBounds);
}

namespace {

// The part of a record that has a fixed size, copied in one piece. Only this build reads it back.
struct Fixed {
  Guid guid;
  Pose pose;
  Stamp stamp;
  std::uint64_t dataHash;
  std::uint32_t dataSize;
  std::uint32_t kind;  // 0 for none; one past the greatest so far if its definition follows.
  std::uint32_t nameSize, labelSize, fileSize, linkNamesSize, referenceCount;
  std::uint8_t savedBy, boundsEstimated, namesAnotherMap, extras;
};
constexpr std::uint8_t kHasAttachment = 1, kHasWorldParts = 2;

std::uint32_t sizeOf(const auto& range) {
  return static_cast<std::uint32_t>(range.size());
}

}  // namespace

void saveRecords(std::span<ActorRecord* const> records, std::string& chunk) {
  ByteWriter out(chunk);
  absl::flat_hash_map<const ActorKind*, std::uint32_t> kinds{{nullptr, 0}};
  for (std::size_t i = 0; i < records.size(); ++i) {
    if (i + 8 < records.size()) prefetch(records[i + 8], sizeof(ActorRecord) + 64);
    const ActorRecord* record = records[i];
    const auto [kind, isNew] = kinds.try_emplace(record->kind, kinds.size());
    const auto extras = static_cast<std::uint8_t>((record->attachment ? kHasAttachment : 0) |
                                                  (record->worldParts ? kHasWorldParts : 0));
    out.write(Fixed{record->guid, record->pose, record->stamp, record->data.hash, record->data.size, kind->second,
                    sizeOf(record->name), sizeOf(record->label), sizeOf(record->file), sizeOf(record->linkNames),
                    sizeOf(record->references), record->savedBy, record->boundsEstimated, record->namesAnotherMap,
                    extras});
    for (const std::string_view text : {record->name, record->label, record->linkNames, record->file}) out.append(text);
    chunk.push_back('\0');
    for (const Guid& reference : record->references) out.write(reference);
    if (record->attachment) save(out, *record->attachment);
    if (record->worldParts) save(out, *record->worldParts);
    if (!isNew) continue;
    save(out, *record->kind->settings);
    save(out, record->kind->assets);
  }
}

void loadRecords(std::string_view chunk, RecordStore& store, std::span<ActorRecord*> records) {
  ByteReader in(chunk);
  Arena& memory = store.arena();
  std::vector<const ActorKind*> kinds{nullptr};
  std::vector<Guid> references;
  for (ActorRecord*& record : records) {
    const auto fixed = in.read<Fixed>();
    record = memory.make(ActorRecord{.guid = fixed.guid,
                                     .pose = fixed.pose,
                                     .data = {fixed.dataHash, fixed.dataSize},
                                     .stamp = fixed.stamp,
                                     .savedBy = fixed.savedBy,
                                     .boundsEstimated = fixed.boundsEstimated != 0,
                                     .namesAnotherMap = fixed.namesAnotherMap != 0});
    ByteReader texts(memory.copy(
        in.take(std::uint64_t{fixed.nameSize} + fixed.labelSize + fixed.linkNamesSize + fixed.fileSize + 1)));
    record->name = texts.take(fixed.nameSize);
    record->label = texts.take(fixed.labelSize);
    record->linkNames = texts.take(fixed.linkNamesSize);
    record->file = texts.take(fixed.fileSize);
    references.clear();
    for (std::uint32_t i = 0; i < fixed.referenceCount; ++i) references.push_back(in.read<Guid>());
    record->references = memory.copy(std::span<const Guid>(references));
    if (fixed.extras & kHasAttachment) load(in, *(record->attachment = memory.make(Attachment{})));
    if (fixed.extras & kHasWorldParts) {
      WorldParts parts;
      load(in, parts);
      record->worldParts = store.keep(std::move(parts));
    }
    if (fixed.kind >= kinds.size()) {
      ActorSettings settings;
      load(in, settings);
      kinds.push_back(store.kindOf(settings, in.readSized()));
    }
    record->kind = kinds[std::min<std::size_t>(fixed.kind, kinds.size() - 1)];
  }
}

}  // namespace worldcook

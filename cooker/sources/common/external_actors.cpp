#include "cooker/sources/common/external_actors.h"

#include <absl/container/flat_hash_map.h>

namespace worldcook {
namespace {

// A fingerprint covers the path within the folder, and the folder follows from the level.
absl::flat_hash_map<Fingerprint, ActorRecord*> cachedByFingerprint(const CachedLevel* level) {
  absl::flat_hash_map<Fingerprint, ActorRecord*> records;
  if (!level || level->facts.source != DescriptorSource::External) return records;
  records.reserve(level->actors.size());
  for (ActorRecord* record : level->actors) records.emplace(record->fingerprint, record);
  records.erase(kUnsettled);
  return records;
}

// Parts that are not read keep whatever the buffer held.
std::string_view readNeededParts(const os::File& file, std::span<char> buffer, BytesNeeded bytesNeeded) {
  constexpr std::size_t kHeadBytes = 16 << 10, kTailBytes = 64;
  const std::size_t size = buffer.size();
  if (!bytesNeeded || size <= 2 * kHeadBytes) return {buffer.data(), file.read(buffer.data(), size)};
  file.read(buffer.data() + size - kTailBytes, kTailBytes, size - kTailBytes);
  for (std::size_t have = 0, needed = kHeadBytes; have < needed; needed = bytesNeeded({buffer.data(), size}, have)) {
    have += file.read(buffer.data() + have, needed - have, have);
    if (have < needed) return {buffer.data(), have};
  }
  return {buffer.data(), size};
}

ActorRecord& readActorFile(const ActorFolderReader& reader, const os::File& opened, ZString path,
                           const ActorFolder& folder, std::string& scratch) try {
  const os::File file = opened.openInside(path);
  const os::FileStatus status = file.status();
  requireReadable(status);
  char* held = folder.filesArePayloads ? reader.payloads.holdFile(status.size) : nullptr;
  if (!held && scratch.size() < status.size) scratch.resize(status.size);
  ActorRecord& record = folder.parse(
      readNeededParts(file, {held ? held : scratch.data(), status.size}, folder.bytesNeeded), held != nullptr);
  record.file = path;
  record.fingerprint = fingerprintOf(path, status, reader.inputs.startTime());
  return record;
} catch (const std::system_error& error) {
  throw InputError("cannot be read: " + error.code().message());
}

}  // namespace

void reportUnreadableFolders(const FileTree& tree, Diagnostics& diagnostics) {
  for (const auto& [path, cause] : tree.unreadableFolders) {
    diagnostics.error("unreadable-folder", {joinPath(tree.folder, path)}, "cannot be listed: " + cause);
  }
}

void ActorFolderReader::read(const ActorFolder& folder, const CachedLevel* cached, ScannedLevel& level) const {
  const FileTree& tree =
      cached ? inputs.list(folder.path, folder.filter) : inputs.listToOpen(folder.path, folder.filter);
  level.actorFolder = tree.folder;
  reportUnreadableFolders(tree, diagnostics);
  if (tree.folder.empty()) {
    diagnostics.warn("no-actor-folder", {level.file},
                     "its actors are external, but there is no folder " + folder.path + "; sync or rename it");
  }
  if (tree.files.empty()) return;
  progress.expect(tree.files.size());
  payloads.expectActors(tree.files.size());

  const auto unchanged = cachedByFingerprint(cached);
  const os::File opened = os::File::open(inputs.root() / toPath(tree.folder));
  PerThread<std::string> scratch;
  std::vector<Fingerprint> fingerprints(tree.files.size(), kUnsettled);
  const std::size_t first = level.actors.size();
  level.actors.resize(first + tree.files.size());
  parallelRanges(tree.files.size(), std::clamp<std::size_t>(tree.files.size() / 64, 8, 256), [&](auto begin, auto end) {
    for (std::size_t i = begin; i < end; ++i) {
      const ListedFile& file = tree.files[i];
      try {
        const auto known = unchanged.find(file.fingerprint);
        ActorRecord* record = known != unchanged.end()
                                  ? known->second
                                  : &readActorFile(*this, opened, file.path, folder, scratch.local());
        level.actors[first + i] = record;
        fingerprints[i] = record->fingerprint;
      } catch (const InputError& error) {
        diagnostics.error("unreadable-actor", {joinPath(tree.folder, file.path)}, error);
      }
    }
    progress.advance(end - begin);
  });
  inputs.recordOpened(tree, fingerprints);
  std::erase(level.actors, nullptr);
}

}  // namespace worldcook

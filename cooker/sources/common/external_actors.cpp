#include "cooker/sources/common/external_actors.h"

#include <absl/container/flat_hash_map.h>
#include <utf8.h>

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

ActorRecord& readActorFile(const ActorFolderReader& reader, const os::File& opened, ZString path,
                           const ActorFolder& folder, std::string& scratch) {
  if (!utf8::is_valid(path.begin(), path.end())) throw InputError("its name is not UTF-8; rename it");
  const os::File file = opened.openInside(path);
  const os::FileStatus status = file.status();
  requireReadable(status);
  char* held = folder.filesArePayloads ? reader.payloads.holdFile(status.size) : nullptr;
  if (!held && scratch.size() < status.size) scratch.resize(status.size);
  const std::span buffer(held ? held : scratch.data(), status.size);
  const ActorBytes read{
      folder.readsParts ? readEnds(file, buffer) : FileParts{{buffer.data(), file.read(buffer.data(), buffer.size())}},
      path, held != nullptr};
  ActorRecord& record = folder.parse(read);
  record.file = path;
  record.fingerprint = fingerprintOf(path, status, reader.inputs.startTime());
  return record;
}

}  // namespace

const FileTree& ActorFolderReader::read(const ActorFolder& folder, const CachedLevel* cached,
                                        ScannedLevel& level) const {
  level.wantedActorFolder = folder.path;
  const FileTree& tree =
      cached ? inputs.list(folder.path, folder.filter) : inputs.listToOpen(folder.path, folder.filter);
  if (tree.files.empty()) return tree;
  std::optional<os::File> opened;
  try {
    opened = os::File::open(inputs.root() / toPath(tree.folder));
  } catch (const std::system_error& error) {
    diagnostics.error("unreadable-folder", {tree.folder}, "cannot be listed: " + error.code().message());
    return tree;
  }
  progress.expect(tree.files.size());
  payloads.expectActors(tree.files.size());

  const auto unchanged = cachedByFingerprint(cached);
  PerThread<std::string> scratch;
  std::vector<Fingerprint> fingerprints(tree.files.size(), kUnsettled);
  const std::size_t first = level.actors.size();
  level.actors.resize(first + tree.files.size());
  parallelRanges(tree.files.size(), std::clamp<std::size_t>(tree.files.size() / 64, 8, 256), [&](auto begin, auto end) {
    for (std::size_t i = begin; i < end; ++i) {
      const ListedFile& file = tree.files[i];
      try {
        if (folder.belongsElsewhere && folder.belongsElsewhere(file.path)) {
          if (const auto status = opened->statusInside(file.path))
            fingerprints[i] = fingerprintOf(file.path, *status, inputs.startTime());
          continue;
        }
        const auto known = unchanged.find(file.fingerprint);
        ActorRecord* record = known != unchanged.end()
                                  ? known->second
                                  : &readActorFile(*this, *opened, file.path, folder, scratch.local());
        level.actors[first + i] = record;
        fingerprints[i] = record->fingerprint;
      } catch (const InputError& error) {
        diagnostics.error("unreadable-actor", {joinPath(tree.folder, file.path)}, error);
      } catch (const std::system_error& error) {
        diagnostics.error("unreadable-actor", {joinPath(tree.folder, file.path)}, ReadFailure(error));
      }
    }
    progress.advance(end - begin);
  });
  inputs.recordOpened(tree, fingerprints);
  // A file that could not be read has its own error, and shows that the folder is not empty.
  const auto holdsActor = [&](std::size_t i) {
    return level.actors[first + i] ? level.actors[first + i]->kind != nullptr
                                   : !folder.belongsElsewhere || !folder.belongsElsewhere(tree.files[i].path);
  };
  for (std::size_t i = 0; i < tree.files.size() && level.actorFolder.empty(); ++i) {
    if (holdsActor(i)) level.actorFolder = tree.folder;
  }
  std::erase(level.actors, nullptr);
  return tree;
}

}  // namespace worldcook

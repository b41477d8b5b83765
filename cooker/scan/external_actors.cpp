#include "cooker/scan/external_actors.h"

#include <absl/container/flat_hash_map.h>

namespace worldcook {
namespace {

// A stamp covers the path within the folder, and the folder follows from the level.
absl::flat_hash_map<Stamp, ActorRecord*> rememberedByStamp(const RememberedLevel* level) {
  absl::flat_hash_map<Stamp, ActorRecord*> records;
  if (!level || level->facts.source != DescriptorSource::External) return records;
  records.reserve(level->actors.size());
  for (ActorRecord* record : level->actors) records.emplace(record->stamp, record);
  records.erase(kUnsettled);
  return records;
}

// Parts that are not read keep whatever the memory held.
std::string_view readNeededParts(const os::File& file, std::span<char> memory, BytesNeeded bytesNeeded) {
  constexpr std::size_t kHeadBytes = 16 << 10, kTailBytes = 64;
  const std::size_t size = memory.size();
  if (!bytesNeeded || size <= 2 * kHeadBytes) return {memory.data(), file.read(memory.data(), size)};
  file.read(memory.data() + size - kTailBytes, kTailBytes, size - kTailBytes);
  for (std::size_t have = 0, needed = kHeadBytes; have < needed; needed = bytesNeeded({memory.data(), size}, have)) {
    have += file.read(memory.data() + have, needed - have, have);
    if (have < needed) return {memory.data(), have};
  }
  return {memory.data(), size};
}

ActorRecord& readOne(ScanContext& context, const os::File& folder, ListedFile& listed, const ActorFolder& how,
                     const ReadActor& read, std::string& scratch) {
  std::string_view bytes;
  char* held = nullptr;
  try {
    const os::File file = folder.openInside(listed.path.data());
    const os::FileStatus status = file.status();
    requireReadable(status);
    listed.stamp = stampOf(listed.path, status, context.inputs.startTime());
    if (how.filesAreSavedData) held = context.savedData.holdFile(status.size);
    if (!held && scratch.size() < status.size) scratch.resize(status.size);
    char* memory = held ? held : scratch.data();
    bytes = readNeededParts(file, {memory, status.size}, how.bytesNeeded);
  } catch (const std::system_error& error) {
    throw InputError("cannot be read: " + error.code().message());
  }
  ActorRecord& record = read(bytes, held != nullptr);
  record.file = listed.path;
  record.stamp = listed.stamp;
  return record;
}

}  // namespace

void reportUnreadableFolders(const FileTree& tree, Diagnostics& diagnostics) {
  for (const auto& [path, cause] : tree.unreadableFolders) {
    diagnostics.error("unreadable-folder", {joinPath(tree.folder, path)}, "cannot be listed: " + cause);
  }
}

void scanExternalActors(ScanContext& context, const ActorFolder& folder, const ReadActor& read, ScannedLevel& level) {
  FileTree& tree = context.inputs.tree(folder.path, folder.kind, false);
  level.actorFolder = tree.folder;
  reportUnreadableFolders(tree, context.diagnostics);
  if (tree.folder.empty()) {
    context.diagnostics.warn("no-actor-folder", {level.file},
                             "its actors are external, but there is no folder " + folder.path + "; sync or rename it");
  }
  if (tree.files.empty()) return;
  context.progress.expect(tree.files.size());
  context.savedData.expectActors(tree.files.size());

  const auto remembered = rememberedByStamp(context.memory.level(level));
  const os::File opened = os::File::open(context.inputs.root() / toPath(tree.folder));
  PerThread<std::string> scratch;
  const std::size_t first = level.actors.size();
  level.actors.resize(first + tree.files.size());
  parallelRanges(tree.files.size(), std::clamp<std::size_t>(tree.files.size() / 64, 8, 256), [&](auto begin, auto end) {
    for (std::size_t i = begin; i < end; ++i) {
      ListedFile& file = tree.files[i];
      try {
        const auto known = remembered.find(file.stamp);
        level.actors[first + i] =
            known != remembered.end() ? known->second : &readOne(context, opened, file, folder, read, scratch.local());
      } catch (const InputError& error) {
        context.diagnostics.error("unreadable-actor", {joinPath(tree.folder, file.path)}, error);
      }
    }
    context.progress.advance(end - begin);
  });
  std::erase(level.actors, nullptr);
}

}  // namespace worldcook

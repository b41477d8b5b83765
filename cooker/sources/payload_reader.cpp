#include "cooker/sources/payload_reader.h"

namespace worldcook {

bool PayloadReader::readFromLevel(const ScannedLevel& level, const Payload& payload, char* destination) {
  std::unique_lock lock(mutex_);
  RereadLevel& reread = reread_[&level];
  lock.unlock();
  std::call_once(reread.once, [&] {
    try {
      source_.extractPayloads(inputs_.read(level.file), true, [&](std::string_view found) {
        const Payload kept = store_.keep(found);
        const std::lock_guard adding(mutex_);
        reread.byHash.emplace(kept.hash, kept);
      });
    } catch (const InputError&) {
      // It was readable at the scan, so it has changed, which the missing hash will show.
    }
  });
  const auto found = reread.byHash.find(payload.hash);
  return found != reread.byHash.end() && found->second.size == payload.size && store_.copy(found->second, destination);
}

bool PayloadReader::readFromActorFile(const ScannedLevel& level, ZString file, const Payload& payload,
                                      char* destination) try {
  OpenFolder& open = folders_.local();
  if (open.level != &level) open = {&level, os::File::open(inputs_.root() / toPath(level.actorFolder))};
  const os::File opened = open.folder->openInside(file);
  if (level.format.externalPayload == SavedDataFormat::UnrealPackage) {
    return hash64({destination, opened.read(destination, payload.size)}) == payload.hash;
  }
  bool same = false;
  source_.extractPayloads(readOpenFile(opened, opened.status()), false, [&](std::string_view found) {
    same = found.size() == payload.size && hash64(found) == payload.hash;
    if (same) found.copy(destination, payload.size);
  });
  return same;
} catch (const std::system_error& error) {
  inputs_.recordFailure(joinPath(level.actorFolder, file), ReadFailure(error));
  return false;
} catch (const InputError&) {
  return false;
}

void PayloadReader::read(const ScannedLevel& level, ZString file, const Payload& payload, char* destination) {
  if (store_.copy(payload, destination)) return;
  if (file.empty() ? readFromLevel(level, payload, destination) : readFromActorFile(level, file, payload, destination))
    return;
  throw ChangedDuringCook(file.empty() ? level.file : joinPath(level.actorFolder, file));
}

}  // namespace worldcook

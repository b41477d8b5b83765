#include "cooker/write/saved_data_reader.h"

namespace worldcook {

bool SavedDataReader::readFromLevel(std::uint32_t level, const SavedData& data, char* destination) {
  RereadLevel& reread = reread_[level];
  std::call_once(reread.once, [&] {
    try {
      const std::string bytes = context_.inputs.read(levels_.containers[level].level.file);
      project_.extractSavedData(bytes, true, [&](std::string_view found) {
        const SavedData kept = context_.savedData.keep(found);
        const std::lock_guard lock(reread.mutex);
        reread.byHash.emplace(kept.hash, kept);
      });
    } catch (const InputError&) {
      // It was readable at the scan, so it has changed, which the missing hash will show.
    }
  });
  const auto found = reread.byHash.find(data.hash);
  return found != reread.byHash.end() && found->second.size == data.size &&
         context_.savedData.copy(found->second, destination);
}

bool SavedDataReader::readFromActorFile(std::uint32_t level, std::string_view file, const SavedData& data,
                                        char* destination) try {
  const ScannedLevel& scanned = levels_.containers[level].level;
  OpenFolder& open = folders_.local();
  if (open.level != level) open = {level, os::File::open(context_.inputs.root() / toPath(scanned.actorFolder))};
  const os::File opened = open.folder->openInside(file.data());
  if (scanned.externalFormat == SavedDataFormat::UnrealPackage) {
    return hash64({destination, opened.read(destination, data.size)}) == data.hash;
  }
  bool same = false;
  project_.extractSavedData(readOpenFile(opened, opened.status()), false, [&](std::string_view found) {
    same = found.size() == data.size && hash64(found) == data.hash;
    if (same) found.copy(destination, data.size);
  });
  return same;
} catch (const std::runtime_error&) {
  return false;
}

void SavedDataReader::read(std::uint32_t level, std::string_view file, const SavedData& data, char* destination) {
  if (context_.savedData.copy(data, destination)) return;
  if (file.empty() ? readFromLevel(level, data, destination) : readFromActorFile(level, file, data, destination))
    return;
  const ScannedLevel& scanned = levels_.containers[level].level;
  throw ChangedDuringCook(file.empty() ? scanned.file : joinPath(scanned.actorFolder, file));
}

}  // namespace worldcook

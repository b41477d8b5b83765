#include "cooker/inputs/disk.h"

#include "base/system/files.h"
#include "formats/core/names.h"

namespace worldcook {

std::optional<std::string> Disk::entryNamed(const std::string& folder, const std::string& name) {
  if (os::status(root_ / toPath(joinPath(folder, name)))) return name;
  const std::lock_guard lock(mutex_);
  const auto [listing, isNew] = entriesByFoldedName_.try_emplace(folder);
  auto& entries = listing->second;
  if (isNew && std::filesystem::is_directory(root_ / toPath(folder))) {
    os::File::open(root_ / toPath(folder)).list([&](std::string_view entry, os::EntryType) {
      std::string& spelling = entries[foldCase(entry)];
      if (spelling.empty() || entry < spelling) spelling = entry;
    });
  }
  const auto found = entries.find(foldCase(name));
  return found == entries.end() ? std::nullopt : std::optional(found->second);
}

std::optional<os::FileStatus> Disk::locate(const std::string& path, std::string& spelling) try {
  spelling = path;
  if (auto status = os::status(root_ / toPath(path))) return status;
  spelling.clear();
  for (const std::filesystem::path& part : toPath(path)) {
    const auto entry = entryNamed(spelling, toUtf8(part));
    if (!entry) return std::nullopt;
    spelling = joinPath(spelling, *entry);
  }
  return os::status(root_ / toPath(spelling));
} catch (const std::system_error& error) {
  throw InputError(toUtf8(root_ / toPath(path)) + ": cannot be looked up: " + error.code().message());
}

const FileAnswer& Disk::find(const std::string& path) {
  std::unique_lock lock(mutex_);
  if (const auto known = files_.find(path); known != files_.end()) return known->second;
  lock.unlock();
  FileAnswer answer;
  if (const auto status = locate(path, answer.existingPart); status && status->type != os::EntryType::Folder) {
    answer.file = {answer.existingPart, status->size, fingerprintOf(answer.existingPart, *status, startTime_)};
  }
  lock.lock();
  return files_.try_emplace(path, std::move(answer)).first->second;
}

const TreeAnswer& Disk::list(const std::string& folder, const FileFilter& filter, bool fingerprints) {
  std::unique_lock lock(mutex_);
  fingerprints |= listings_.contains({folder, filter, true});
  Listing& listing = listings_[{folder, filter, fingerprints}];
  lock.unlock();
  std::call_once(listing.once, [&] {
    auto& [tree, existingPart] = listing.answer;
    if (!locate(folder, existingPart)) return;
    tree.folder = existingPart;
    listTree(root_ / toPath(tree.folder), filter, fingerprints ? std::optional(startTime_) : std::nullopt, tree);
  });
  return listing.answer;
}

}  // namespace worldcook

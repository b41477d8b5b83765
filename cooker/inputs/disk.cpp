#include "cooker/inputs/disk.h"

#include "base/system/files.h"
#include "formats/core/names.h"

namespace worldcook {

Disk::Disk(std::filesystem::path root, std::int64_t startTime) : root_(std::move(root)), startTime_(startTime) {
  // A file server stamps files by its own clock. Kerberos lets that be five minutes off, and so do we.
  constexpr std::int64_t kGreatestSkew = 300'000'000'000;
  if (os::isOnNetwork(root_)) startTime_ -= kGreatestSkew;
  try {
    rootFolder_ = os::File::open(root_);
  } catch (const std::system_error&) {
    // Each question finds that out for itself.
  }
}

std::optional<std::string> Disk::entryNamed(const std::string& folder, const std::string& name) {
  if (os::status(root_ / toPath(joinPath(folder, name)))) return name;
  const std::lock_guard lock(mutex_);
  auto listing = entriesByFoldedName_.find(folder);
  if (listing == entriesByFoldedName_.end()) {
    std::map<std::string, std::string> listed;
    if (os::status(root_ / toPath(folder)).value_or(os::FileStatus{}).type == os::EntryType::Folder) {
      os::File::open(root_ / toPath(folder)).list([&](std::string_view entry, os::EntryType) {
        std::string& spelling = listed[foldCase(entry)];
        if (spelling.empty() || entry < spelling) spelling = entry;
      });
    }
    listing = entriesByFoldedName_.emplace(folder, std::move(listed)).first;
  }
  const auto& entries = listing->second;
  const auto found = entries.find(foldCase(name));
  return found == entries.end() ? std::nullopt : std::optional(found->second);
}

std::optional<os::FileStatus> Disk::locate(const std::string& path, std::string& spelling) {
  spelling = path;
  try {
    if (auto status = os::status(root_ / toPath(path))) return status;
  } catch (const std::system_error&) {
    // Going part by part finds the folder that is at fault.
  }
  spelling.clear();
  for (const std::filesystem::path& part : toPath(path)) {
    const auto entry = entryNamed(spelling, toUtf8(part));
    if (!entry) return std::nullopt;
    spelling = joinPath(spelling, *entry);
  }
  return os::status(root_ / toPath(spelling));
}

std::optional<os::FileStatus> Disk::findQuickly(ZString path, std::optional<os::File>* opened) const try {
  if (!rootFolder_) return std::nullopt;
  std::optional<os::File> file = opened ? std::optional(rootFolder_->openInside(path)) : std::nullopt;
  const std::optional<os::FileStatus> status = file ? file->status() : rootFolder_->statusInside(path);
  if (!status || status->type != os::EntryType::File) return std::nullopt;
  if (opened) *opened = std::move(file);
  return status;
} catch (const std::system_error&) {
  return std::nullopt;  // locate() finds another spelling, or the cause.
}

const FileAnswer& Disk::find(std::string_view path, std::optional<os::File>* opened) {
  auto& [key, question] = files_[path];
  const std::lock_guard lock(question.mutex);
  if (question.answer) return *question.answer;
  FileAnswer& answer = question.answer.emplace(FileAnswer{.question = key, .existingPart = std::string(key)});
  try {
    std::optional<os::FileStatus> status = findQuickly(key, opened);
    if (!status) status = locate(std::string(key), answer.existingPart);
    if (status && status->type != os::EntryType::Folder) {
      const Fingerprint fingerprint = fingerprintOf(answer.existingPart, *status, startTime_);
      answer.file = {std::exchange(answer.existingPart, {}), status->size, fingerprint};
    }
  } catch (const std::system_error& error) {
    answer.failure = error.code().message();
  }
  return answer;
}

const TreeAnswer& Disk::list(const std::string& folder, const FileFilter& filter, bool fingerprints) {
  std::unique_lock lock(mutex_);
  fingerprints |= listings_.contains({folder, filter, true});
  Listing& listing = listings_[{folder, filter, fingerprints}];
  lock.unlock();
  std::call_once(listing.once, [&] {
    auto& [tree, existingPart] = listing.answer;
    try {
      const auto status = locate(folder, existingPart);
      if (!status || status->type != os::EntryType::Folder) return;
    } catch (const std::system_error& error) {
      tree.unreadableFolders.emplace_back("", error.code().message());
    }
    tree.folder = existingPart;
    if (!tree.unreadableFolders.empty()) return;
    listTree(root_ / toPath(tree.folder), filter, startTime_, fingerprints, tree);
  });
  return listing.answer;
}

}  // namespace worldcook

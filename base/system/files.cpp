#include "base/system/files.h"

#include <fmt/format.h>

#include "formats/core/error.h"
#include "formats/core/limits.h"

namespace worldcook {
namespace {

namespace fs = std::filesystem;

// Numbered names can be found again without listing a folder that may hold a whole project.
constexpr int kMostPendingFiles = 64;
constexpr std::uint32_t kOwnerReadsAndWrites = 0600;

fs::path pendingPath(const fs::path& target, int number) {
  return fs::path(target) += fmt::format(".tmp-{}", number);
}

bool stillHasName(const os::File& file, const fs::path& path) {
  const auto named = os::status(path);
  return named && named->inode == file.status().inode;
}

}  // namespace

std::string toUtf8(const fs::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

fs::path toPath(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

std::string joinPath(std::string_view folder, std::string_view name) {
  return folder.empty() ? std::string(name) : std::string(folder).append("/").append(name);
}

std::uint64_t plainFileSize(const os::FileStatus& status) {
  if (status.type != os::EntryType::File) throw InputError("is not a plain file");
  return status.size;
}

void requireReadable(const os::FileStatus& status) {
  if (plainFileSize(status) > kMaxFileBytes) {
    throw InputError(fmt::format("has {} bytes, past the limit of {} MiB for one file; split its content", status.size,
                                 kMaxFileBytes >> 20));
  }
}

std::string readOpenFile(const os::File& file, const os::FileStatus& status) {
  requireReadable(status);
  std::string bytes(status.size, '\0');
  bytes.resize(file.read(bytes.data(), bytes.size()));
  return bytes;
}

std::string readFile(const fs::path& file) try {
  const os::File opened = os::File::open(file);
  return readOpenFile(opened, opened.status());
} catch (const std::system_error& error) {
  throw ReadFailure(error);
}

fs::path followLinks(fs::path path) {
  constexpr int kMostLinks = 40;
  for (int links = 0; fs::is_symlink(path); ++links) {
    if (links == kMostLinks) throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

// Writing through a link replaces what it points to, and keeps the link.
PendingFile::PendingFile(const fs::path& target) : target_(followLinks(target)) {
  removeAbandonedFiles(target_);
  const auto old = os::status(target_);
  for (int number = 0; number < kMostPendingFiles; ++number) {
    path_ = pendingPath(target_, number);
    file_ = os::File::createNew(path_);
    // Another process may have taken it for abandoned before we had the lock.
    if (!file_ || file_->tryLock() == os::LockResult::HeldElsewhere || !stillHasName(*file_, path_)) continue;
    // Before any byte is written, so that a private file's successor is never open to others.
    if (old) file_->copyPermissions({.permissions = old->permissions | kOwnerReadsAndWrites});
    return;
  }
  throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
}

PendingFile::~PendingFile() {
  std::error_code ignored;
  if (!committed_) fs::remove(path_, ignored);
}

void PendingFile::append(std::string_view bytes) {
  file_->write(bytes, appended_);
  appended_ += bytes.size();
}

void PendingFile::commit() {
  if (const auto old = os::status(target_)) file_->copyPermissions(*old);
  fs::rename(path_, target_);
  committed_ = true;
}

void PendingFile::commitDurably() {
  file_->sync();
  commit();
  try {
    os::File::open(fs::absolute(target_).parent_path()).sync();
  } catch (const std::system_error& error) {
    // Some file systems cannot sync a folder, and a folder that may be written need not be readable.
    if (error.code() != std::errc::invalid_argument && error.code() != std::errc::permission_denied) throw;
  }
}

void removeAbandonedFiles(const fs::path& target) {
  for (int number = 0; number < kMostPendingFiles; ++number) {
    const fs::path path = pendingPath(target, number);
    try {
      if (!os::status(path)) continue;
      const os::File file = os::File::openForWriting(path);
      if (file.tryLock() == os::LockResult::Taken && stillHasName(file, path)) fs::remove(path);
    } catch (const std::system_error&) {
      // It was renamed or removed meanwhile, or is another user's: either way it is not ours to clean.
    }
  }
}

}  // namespace worldcook

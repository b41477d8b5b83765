// Reading and replacing whole files.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "base/system/os.h"

namespace worldcook {

/// Paths are UTF-8 with forward slashes wherever they are text.
std::string toUtf8(const std::filesystem::path& path);
std::filesystem::path toPath(std::string_view utf8);
/// `folder/name`, or `name` if the folder is empty.
std::string joinPath(std::string_view folder, std::string_view name);

/// Throws InputError for anything but a plain file.
std::uint64_t plainFileSize(const os::FileStatus& status);
/// Throws InputError, whose message leaves the file's name to the caller, for anything but a plain file within
/// kMaxFileBytes.
void requireReadable(const os::FileStatus& status);
std::string readOpenFile(const os::File& file, const os::FileStatus& status);
/// Failures throw InputError, whose message leaves the file's name to the caller.
std::string readFile(const std::filesystem::path& file);

/// Where writing to `path` leads, whether or not a file is there yet.
std::filesystem::path followLinks(std::filesystem::path path);

/// A file that takes its target's place at once and whole, or not at all. Until then it is `TARGET.tmp-N`, locked, so
/// that a later run can tell a killed process's leftovers from a file that is still being written.
class PendingFile {
 public:
  explicit PendingFile(const std::filesystem::path& target);
  PendingFile(const PendingFile&) = delete;
  ~PendingFile();

  const std::filesystem::path& path() const { return path_; }
  const os::File& file() const { return *file_; }
  void append(std::string_view bytes);
  void commit();
  /// Also waits until a power cut could not undo it.
  void commitDurably();

 private:
  std::filesystem::path target_, path_;
  std::optional<os::File> file_;
  std::uint64_t appended_ = 0;
  bool committed_ = false;
};

/// Removes the pending files of `target` that nobody is writing.
void removeAbandonedFiles(const std::filesystem::path& target);

}  // namespace worldcook

// Every direct call to the operating system. A port replaces os.cpp. Failures throw std::system_error.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "formats/core/strings.h"

namespace worldcook::os {

enum class EntryType : std::uint8_t { File, Folder, Link, Other };

enum class LockResult : std::uint8_t { Taken, HeldElsewhere, Unsupported };

struct FileStatus {
  EntryType type = EntryType::Other;
  std::uint64_t size = 0;
  std::int64_t modified = 0;  ///< Nanoseconds since 1970. Programs can set it,
  std::int64_t changed = 0;   ///< but not this.
  std::uint64_t device = 0, inode = 0;
  std::uint32_t permissions = 0;
};

/// An open file or folder. Names are relative to the folder, and links are followed.
class File {
 public:
  static File open(const std::filesystem::path& path);
  /// A new file for reading and writing, or nothing if the name is taken.
  static std::optional<File> createNew(const std::filesystem::path& path);
  /// An existing file, opened so that it can be locked.
  static File openForWriting(const std::filesystem::path& path);
  File openInside(ZString name) const;
  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  FileStatus status() const;
  /// Nothing if there is no such entry, or it is a link that leads nowhere.
  std::optional<FileStatus> statusInside(ZString name) const;
  /// Visits a folder's entries, `.` and `..` left out.
  void list(const std::function<void(ZString name, EntryType type)>& visit) const;

  /// Fewer than `size` bytes only at the end of the file.
  std::size_t read(char* bytes, std::size_t size, std::uint64_t offset = 0) const;
  void write(std::string_view bytes, std::uint64_t offset) const;
  /// Starts moving written bytes to the disk, so that sync() has less to wait for.
  void startSync() const;
  void sync() const;
  /// Gives this file the other's permissions, where the file system has any.
  void copyPermissions(const FileStatus& other) const;
  /// For a file that is open for writing. The lock is released when the file is closed or its process dies.
  LockResult tryLock() const;

 private:
  explicit File(int descriptor) : descriptor_(descriptor) {}
  int descriptor_;
};

std::optional<FileStatus> status(const std::filesystem::path& path);
/// On the clock of FileStatus.
std::int64_t now();
/// Whether another machine's clock stamps the files there.
bool isOnNetwork(const std::filesystem::path& path);
/// Whether this process's standard output or error goes to that file.
bool isStandardStream(const FileStatus& file);
bool standardErrorIsTerminal();
/// Makes a write past the file size limit an error that can be reported, instead of the end of the process.
void ignoreFileSizeSignal();
/// Tells this build of the program from any other.
std::string buildId();
}  // namespace worldcook::os

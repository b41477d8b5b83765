// What a project's folder holds. Each question goes to the operating system once, however many maps ask it.
#pragma once

#include <map>
#include <mutex>

#include "base/system/sharded_map.h"
#include "cooker/inputs/file_tree.h"

namespace worldcook {

struct InputFile {
  std::string path;  ///< Relative to the project's folder, as it is spelled on disk.
  std::uint64_t size = 0;
  Fingerprint fingerprint = kUnsettled;
};

struct FileAnswer {
  std::string_view question;
  std::optional<InputFile> file;
  std::string existingPart;  ///< Without a file: as much of the path as exists.
  std::string failure;       ///< Why the rest could not be looked for, if it could not.
};

struct TreeAnswer {
  FileTree tree;
  std::string existingPart;
};

/// Paths are relative to the root, and match without regard to case. Any thread may ask.
class Disk {
 public:
  /// `startTime` is now, on the clock of files' times.
  Disk(std::filesystem::path root, std::int64_t startTime);

  const std::filesystem::path& root() const { return root_; }
  std::int64_t startTime() const { return startTime_; }

  /// With `opened`, the first to ask may get the file open, which saves a reader one search for it.
  const FileAnswer& find(std::string_view path, std::optional<os::File>* opened = nullptr);
  /// Without `fingerprints`, the files have them only if an earlier question asked.
  const TreeAnswer& list(const std::string& folder, const FileFilter& filter, bool fingerprints);

 private:
  struct Question {
    std::mutex mutex;
    std::optional<FileAnswer> answer;
  };
  struct Listing {
    std::once_flag once;
    TreeAnswer answer;
  };

  /// The status of `path`, if it exists. `spelling` becomes as much of it as does exist. Throws std::system_error.
  std::optional<os::FileStatus> locate(const std::string& path, std::string& spelling);
  /// The usual case, in the fewest calls: nothing unless it is a plain file, as it is spelled.
  std::optional<os::FileStatus> findQuickly(ZString path, std::optional<os::File>* opened) const;
  std::optional<std::string> entryNamed(const std::string& folder, const std::string& name);

  std::filesystem::path root_;
  std::optional<os::File> rootFolder_;  // Unset if it cannot be opened, which locate() then reports.
  std::int64_t startTime_;
  ShardedMap<Question> files_;
  std::mutex mutex_;
  std::map<std::tuple<std::string, FileFilter, bool>, Listing> listings_;
  std::map<std::string, std::map<std::string, std::string>> entriesByFoldedName_;
};

}  // namespace worldcook

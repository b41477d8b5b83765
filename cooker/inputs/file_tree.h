// Listing the files of one sort under a folder, on all threads.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/system/arena.h"
#include "base/system/os.h"
#include "base/system/parallel.h"
#include "formats/core/archive.h"
#include "formats/core/limits.h"

namespace worldcook {

/// A hash of a file's path, size, times and inode: if it is the same, so is the file.
using Fingerprint = std::uint64_t;
/// For a file that changed so lately that another edit might leave its times as they are. It matches nothing.
constexpr Fingerprint kUnsettled = 0;

/// `startTime` is os::now() from before the status was taken.
Fingerprint fingerprintOf(std::string_view path, const os::FileStatus& status, std::int64_t startTime);

struct FileFilter {
  std::string suffix;                       ///< If empty, only folders are listed.
  std::int32_t maxDepth = kMaxNesting + 1;  ///< How many folders down to look.
  bool stopsAtMatch = false;                ///< Nothing below a folder with a match is looked at.
  bool listsNearMisses = false;  ///< Files with the suffix's last part, or with its first part in their name.
  std::string skippedPrefix;     ///< Folders at the top whose names start with this are left out.
  auto operator<=>(const FileFilter&) const = default;
};

WORLDCOOK_FIELDS(FileFilter, suffix, maxDepth, stopsAtMatch, listsNearMisses, skippedPrefix);

struct ListedFile {
  ZString path;  ///< Relative to the tree's folder.
  Fingerprint fingerprint = kUnsettled;
};

/// In no particular order. Hidden entries are left out, as are links that lead back into the tree.
struct FileTree {
  std::string folder;  ///< Relative to the project's, as it is spelled on disk. Empty if there is none.
  std::vector<ListedFile> files;
  std::vector<ListedFile> nearMisses;  ///< Always with their fingerprints.
  std::vector<ZString> subfolders;
  std::vector<std::pair<std::string, std::string>> unreadableFolders;  ///< Each with its cause.
  PerThread<Arena> arenas;
};

/// Fingerprints cost a system call each, so they are optional.
void listTree(const std::filesystem::path& folder, const FileFilter& filter, std::int64_t startTime, bool fingerprints,
              FileTree& tree);

}  // namespace worldcook

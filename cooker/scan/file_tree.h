// Listing the files of one kind under a folder, on all threads.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cooker/system/arena.h"
#include "cooker/system/os.h"
#include "cooker/system/parallel.h"

namespace worldcook {

/// A hash of a file's path, size, times and inode: if it is the same, so is the file.
using Stamp = std::uint64_t;
/// For a file that changed so lately that another edit might leave its times as they are. It matches nothing.
constexpr Stamp kUnsettled = 0;

/// `startTime` is os::now() from before the status was taken.
Stamp stampOf(std::string_view path, const os::FileStatus& status, std::int64_t startTime);

enum class TreeKind : std::uint8_t {
  UnrealPackages,  ///< `.uasset` files, at most two folders down. Deeper ones belong to a map of a nested name.
  AllPackages,     ///< `.uasset` files, at any depth.
  JsonActors,      ///< `.actor.json` files, at any depth.
  Plugins,         ///< `.uplugin` files, with nothing from below them.
};

struct ListedFile {
  std::string_view path;  ///< Relative to the tree's folder, and followed by a zero.
  Stamp stamp = kUnsettled;
};

/// In no particular order. Hidden entries are left out, as are links that lead back into the tree.
struct FileTree {
  std::string folder;  ///< Relative to the project's, as it is spelled on disk. Empty if there is none.
  std::vector<ListedFile> files;
  std::vector<std::string_view> subfolders;
  std::vector<std::pair<std::string, std::string>> unreadableFolders;  ///< Each with its cause.
  PerThread<Arena> memory;
};

/// Stamps cost a system call each; without `stampedAt`, whoever opens the files can fill them in.
void listTree(const std::filesystem::path& folder, TreeKind kind, std::optional<std::int64_t> stampedAt,
              FileTree& tree);

}  // namespace worldcook

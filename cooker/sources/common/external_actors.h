// Reading a level that has one file for each actor.
#pragma once

#include "cooker/sources/common/source.h"

namespace worldcook {

/// How much of a file's start is needed, judged from its first `have` bytes and its last few.
using BytesNeeded = std::size_t (*)(std::string_view bytes, std::size_t have);

struct ActorFolder {
  std::string path;
  FileFilter filter;
  /// Makes the record of one file, with its payload. `held` says that the bytes outlive the scan.
  std::function<ActorRecord&(std::string_view bytes, bool held)> parse;
  bool filesArePayloads = false;      ///< Then they are worth holding.
  BytesNeeded bytesNeeded = nullptr;  ///< Without it, all.
};

struct ActorFolderReader {
  Inputs& inputs;
  PayloadStore& payloads;
  Progress& progress;
  Diagnostics& diagnostics;

  /// Adds to a level the actors in its folder, reading those files that are not cached.
  void read(const ActorFolder& folder, const CachedLevel* cached, ScannedLevel& level) const;
};

/// Reports the folders of a tree that could not be listed.
void reportUnreadableFolders(const FileTree& tree, Diagnostics& diagnostics);

}  // namespace worldcook

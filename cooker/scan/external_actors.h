#pragma once

#include "cooker/scan/project.h"

namespace worldcook {

/// Makes the record of one actor file, and sets its saved data. `held` says that the bytes outlive the scan.
using ReadActor = std::function<ActorRecord&(std::string_view bytes, bool held)>;

/// How much of a file's start is needed, judged from its first `have` bytes and its last few.
using BytesNeeded = std::size_t (*)(std::string_view bytes, std::size_t have);

struct ActorFolder {
  std::string path;
  TreeKind kind;
  bool filesAreSavedData = false;     ///< Then they are worth holding.
  BytesNeeded bytesNeeded = nullptr;  ///< Without it, all.
};

/// Adds to a level the actors in its folder, reading those files that the cook does not remember.
void scanExternalActors(ScanContext& context, const ActorFolder& folder, const ReadActor& read, ScannedLevel& level);

/// Reports the folders of a tree that could not be listed.
void reportUnreadableFolders(const FileTree& tree, Diagnostics& diagnostics);

}  // namespace worldcook

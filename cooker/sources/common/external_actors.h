// Reading a level that has one file for each actor.
#pragma once

#include "cooker/inputs/partial_read.h"
#include "cooker/sources/common/source.h"

namespace worldcook {

struct ActorBytes : FileParts {
  std::string_view path;  ///< Within the folder.
  bool held = false;      ///< The bytes outlive the scan.
};

struct ActorFolder {
  std::string path;
  FileFilter filter;
  /// Makes the record of one file, with its payload.
  std::function<ActorRecord&(const ActorBytes&)> parse;
  bool filesArePayloads = false;  ///< Then they are worth holding.
  bool readsParts = false;
  std::function<bool(std::string_view path)> belongsElsewhere;  ///< Such files are not read.
};

struct ActorFolderReader {
  Inputs& inputs;
  PayloadStore& payloads;
  Progress& progress;
  Diagnostics& diagnostics;

  /// Adds to a level the actors in its folder, reading those files that are not cached.
  const FileTree& read(const ActorFolder& folder, const CachedLevel* cached, ScannedLevel& level) const;
};

}  // namespace worldcook

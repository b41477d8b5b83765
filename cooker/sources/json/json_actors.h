// From a JSON level's actors to records.
#pragma once

#include "cooker/sources/common/external_actors.h"
#include "cooker/tag/level_tag.h"
#include "formats/json/level_file.h"

namespace worldcook {

struct JsonActorReader {
  ActorStore& store;
  Progress& progress;
  Diagnostics& diagnostics;

  /// Gives a level with its actors inside their records, by way of its tag. False if it had errors.
  bool readInside(std::string_view text, const json::LevelFile& file, LevelTag& tag, ScannedLevel& level) const;
  void readExternal(Inputs& inputs, const std::string& folder, const CachedLevel* cached, ScannedLevel& level) const;
};

/// The level's file name without its suffix.
std::string stemOf(const ScannedLevel& level);

inline const FileFilter kJsonActorFiles{.suffix = std::string(json::kActorSuffix), .listsNearMisses = true};

}  // namespace worldcook

// `.umap` files. Bad bytes throw InputError.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/level/level.h"

namespace worldcook::unreal {

/// An actor saved inside a map, other than the world settings, the level script and plain brushes.
struct InsideActor {
  std::string name;
  std::string payload;  ///< In the form SavedDataFormat::UnrealExports, child actors included.
  StringList assets;    ///< As in SourceActor.
  std::optional<WorldParts> worldParts;
};

struct MapFile {
  std::string redirectsTo;  ///< If set, the file is only a redirector to this package.
  LevelSettings settings;
  std::optional<std::string> savedTag;  ///< The `ActorsMetaData` value, as UTF-8.
  std::vector<InsideActor> actors;      ///< In the level's order.
  /// The file with the exports of `actors` zeroed. A partitioned map is kept whole: what is inside has no descriptor.
  std::string sharedData;
};

MapFile readMapFile(std::string_view bytes);

/// A map's shared data with one actor's exports put back: a package in which that actor can be read.
std::string restoreActor(std::string_view sharedData, std::string_view payload);

}  // namespace worldcook::unreal

// `.umap` files. Bad bytes throw InputError.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/level/level.h"

namespace worldcook::unreal {

/// An actor saved inside a map, other than the world settings, the level script and plain brushes.
struct InsideActor {
  std::string name;
  std::string savedData;  ///< In the form SavedDataFormat::UnrealExports, child actors included.
  std::string assets;     ///< As in SourceActor.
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
std::string restoreActor(std::string_view sharedData, std::string_view savedData);

struct DeriveOptions {
  /// The bytes of a package such as `/Game/Props/SM_Rock`, with redirectors followed, or nothing if the project does
  /// not have it. It is asked once for each package.
  std::function<std::optional<std::string>(std::string_view package)> readPackage;
  /// Added on every side of bounds that are only partly known.
  double boundsPad = 0;
};

/// The descriptors that the editor would save for a map's inside actors, in their order, in level space. Values that
/// neither the map nor a Blueprint states are left unset.
std::vector<ActorDescriptor> deriveDescriptors(std::string_view bytes, std::string_view package,
                                               const DeriveOptions& options);

}  // namespace worldcook::unreal

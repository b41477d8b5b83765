// `.umap` files. Bad bytes throw InputError.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/level/level.h"
#include "formats/unreal/costs/size_estimate.h"
#include "formats/unreal/package/package.h"

namespace worldcook::unreal {

/// An actor saved inside a map, other than the world settings, the level script and plain brushes.
struct InsideActor {
  std::string name;
  std::string payload;  ///< In the form SavedDataFormat::UnrealExports, child actors included.
  AssetReferences assets;
  std::optional<WorldParts> worldParts;
  SizeEstimate size;
};

struct MapFile {
  std::string redirectsTo;  ///< If set, the file is only a redirector to this package.
  LevelSettings settings;
  std::optional<std::string> savedTag;  ///< The `ActorsMetaData` value, as UTF-8.
  std::vector<InsideActor> actors;      ///< In the level's order.
  /// The file with the exports of `actors` zeroed. A partitioned map is kept whole: what is inside has no descriptor.
  std::string sharedData;
  /// What the map refers to and weighs without `actors`: its world settings, level script, brushes and lighting.
  AssetReferences assets;
  SizeEstimate size;
};

MapFile readMapFile(std::string_view bytes);

/// A map's shared data, into which actors' exports can be put back so that they can be read.
class RestoredMap {
 public:
  explicit RestoredMap(std::string_view sharedData) : bytes_(sharedData), package_(bytes_) {}

  /// Gives the actor's exports.
  std::vector<Ref> restore(std::string_view payload);
  const Package& package() const { return package_; }

 private:
  std::string bytes_;
  Package package_;
};

}  // namespace worldcook::unreal

// World Composition, the tiling of UE4: each tile is a map that says in its own header where it belongs.
#pragma once

#include "formats/level/level.h"

namespace worldcook::unreal {

struct WorldTile {
  Vec3 position;  ///< Relative to its parent tile.
  std::string parent;
  bool streamsByDistance = true;  ///< Otherwise it loads when the game asks.
};

WORLDCOOK_FIELDS(WorldTile, position, parent, streamsByDistance);

/// Nothing for a redirector or a partitioned map, which are no tiles. Bad bytes throw InputError.
std::optional<WorldTile> readWorldTile(std::string_view bytes);

}  // namespace worldcook::unreal

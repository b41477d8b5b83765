// Which of a package's exports are actors, and what belongs to each.
#pragma once

#include <functional>
#include <vector>

#include "formats/unreal/package/properties.h"

namespace worldcook::unreal {

/// The actor of an external actor's file, or null.
Ref findExternalActor(const Package& package);

struct MapObjects {
  Ref world = 0, level = 0, worldSettings = 0, levelScript = 0;
};

/// Throws InputError if the package is not a map.
MapObjects findMapObjects(const Package& package);

struct LevelActor {
  Ref actor = 0;
  std::vector<Ref> exports;  ///< Itself, what lies inside it, and its child actors with what lies inside them.
};

/// The actors inside a map that the editor gives a descriptor.
class LevelActors {
 public:
  LevelActors(const Package& package, const MapObjects& map);

  /// In the level's order.
  const std::vector<LevelActor>& all() const { return actors_; }
  /// The one that an object is, or belongs to; otherwise null.
  const LevelActor* ownerOf(Ref ref) const;

 private:
  std::vector<LevelActor> actors_;
  std::vector<std::int32_t> owners_;  // By ref: an index into actors_, or -1.
};

/// Calls `visit` with each hard or soft reference in an export's properties, at any depth. Whatever has a layout that
/// we do not know is passed over.
void forEachReference(const Package& package, Ref exportRef, const std::function<void(const Value&)>& visit);

}  // namespace worldcook::unreal

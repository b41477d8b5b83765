#include "cooker/model/resolved_world.h"

#include <fmt/format.h>

#include "formats/core/limits.h"

namespace worldcook {

Streaming ResolvedWorld::inherit(const Instance& instance, const Streaming& own) const {
  if (instance.parent == kNone) return own;
  const Streaming& outer = instance.streaming;
  return {layerSets->unite(outer.layers, own.layers),
          outer.grid == kDefaultGrid && settings.rules.innerGridCounts ? own.grid : outer.grid,
          outer.spatial && (own.spatial || !settings.rules.embeddedActorMayBeNonSpatial)};
}

void reportOutOfRange(Place place, Diagnostics& diagnostics) {
  diagnostics.error("invalid-transform", std::move(place),
                    fmt::format("a level instance's transform takes it past the limit of {:g} cm; correct the "
                                "instance's location or scale",
                                kMaxCoordinate));
}

}  // namespace worldcook

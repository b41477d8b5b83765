#pragma once

#include <span>
#include <string>

#include "tools/catalog/layer_choice.h"
#include "tools/map/route_frames.h"
#include "tools/weights/world_weights.h"

namespace worldcook {

/// All that the map page shows, as the JSON that page/world.js describes. `layers` apply to the first heat map.
std::string makeMapData(WorldWeights& weights, const LayerChoice& layers, std::span<const RouteFrame> frames);

}  // namespace worldcook

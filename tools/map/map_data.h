#pragma once

#include <span>
#include <string>

#include "tools/catalog/layer_choice.h"
#include "tools/map/route_data.h"
#include "tools/weights/world_weights.h"

namespace worldcook {

/// All that the map page shows, as the JSON that page/data/page_data.js describes. The page opens with `layers`. `base`
/// and `route` may be null.
std::string makeMapData(WorldWeights& weights, WorldWeights* base, const LayerChoice& layers, const PlayedRoute* route);

}  // namespace worldcook

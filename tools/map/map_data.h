#pragma once

#include <span>
#include <string>

#include "tools/catalog/catalog.h"
#include "tools/catalog/layer_choice.h"
#include "tools/map/route_frames.h"

namespace worldcook {

/// All that the map page shows, as the JSON that page/world.js describes. `layers` apply to the first heat map.
std::string makeMapData(Catalog& catalog, std::span<const LayerSetting> layers, std::span<const RouteFrame> frames);

}  // namespace worldcook

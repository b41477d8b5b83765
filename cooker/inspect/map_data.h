#pragma once

#include <span>
#include <string>

#include "cooker/inspect/catalog.h"
#include "cooker/inspect/route_frames.h"
#include "cooker/stream/layer_settings.h"

namespace worldcook {

/// All that the map page shows, as the JSON that page/world.js describes. `layers` apply to the first heat map.
std::string makeMapData(Catalog& catalog, std::span<const LayerSetting> layers, std::span<const RouteFrame> frames);

}  // namespace worldcook

// A route's playback, cut into the frames that the map's slider steps through.
#pragma once

#include <nlohmann/json.hpp>

#include "tools/stream/playback.h"
#include "tools/stream/route.h"
#include "tools/weights/cell_costs.h"

namespace worldcook {

struct PlayedRoute {
  Route route;
  Playback playback;
};

/// Only the cells of the database that the playback began in are followed.
nlohmann::json describeRoute(const PlayedRoute& played, const CellCosts& costs);

}  // namespace worldcook

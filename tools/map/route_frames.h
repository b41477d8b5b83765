// A route's playback, cut into the frames that the map's slider steps through.
#pragma once

#include <optional>
#include <vector>

#include "tools/stream/playback.h"
#include "tools/stream/route.h"

namespace worldcook {

struct RouteFrame {
  double time = 0;
  std::vector<std::optional<Vec3>> sources;  ///< Unset while a source does not exist, or is in another map.
  std::vector<std::pair<std::uint32_t, StreamingState>> changes;  ///< Since the frame before, in order.
};

/// Only the cells of the database that the playback began in are followed.
std::vector<RouteFrame> makeRouteFrames(const Route& route, const Playback& playback);

}  // namespace worldcook

#include "tools/map/route_frames.h"

#include <algorithm>
#include <cmath>

namespace worldcook {
namespace {

constexpr double kMostSteps = 1000;

}  // namespace

std::vector<RouteFrame> makeRouteFrames(const Route& route, const Playback& playback) {
  const auto steps = static_cast<int>(std::clamp(std::ceil(route.duration * route.frameRate), 1.0, kMostSteps));
  std::vector<RouteFrame> frames;
  auto change = playback.changes.begin();
  std::size_t visit = 0;
  for (int step = 0; step <= steps; ++step) {
    RouteFrame& frame = frames.emplace_back(RouteFrame{route.duration * step / steps});
    for (; change != playback.changes.end() && (change->time <= frame.time || step == steps); ++change) {
      if (playback.visits[change->visit].isGivenDatabase) frame.changes.emplace_back(change->cell, change->state);
    }
    while (visit + 1 < playback.visits.size() && playback.visits[visit + 1].time <= frame.time) ++visit;
    for (const RouteSource& track : route.sources) {
      StreamingSource source;
      const bool here = playback.visits[visit].isGivenDatabase && placeSource(track, frame.time, source);
      frame.sources.push_back(here ? std::optional(source.location) : std::nullopt);
    }
  }
  return frames;
}

}  // namespace worldcook

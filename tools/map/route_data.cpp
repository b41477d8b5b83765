#include "tools/map/route_data.h"

#include <algorithm>
#include <cmath>

namespace worldcook {
namespace {

constexpr double kMostSteps = 1000;

bool isInGivenDatabase(const Playback& playback, double time) {
  const auto next = std::ranges::upper_bound(playback.visits, time, {}, &MapVisit::time);
  return next == playback.visits.begin() || std::prev(next)->isGivenDatabase;
}

nlohmann::json describeFrames(const Route& route, const Playback& playback, const CellCosts& costs) {
  const auto steps = static_cast<int>(std::clamp(std::ceil(route.duration * route.frameRate), 1.0, kMostSteps));
  nlohmann::json frames = nlohmann::json::array();
  ResidentTally tally(costs);
  std::vector<bool> isResident(costs.withoutAssets.size());
  auto change = playback.changes.begin();
  for (int step = 0; step <= steps; ++step) {
    const double time = route.duration * step / steps;
    std::vector<std::pair<CellId, StreamingState>> changes;
    for (; change != playback.changes.end() && (change->time <= time || step == steps); ++change) {
      if (!playback.visits[change->visit].isGivenDatabase) continue;
      changes.emplace_back(change->cell, change->state);
      if (isResident[change->cell] == (change->state != StreamingState::Unloaded)) continue;
      isResident[change->cell].flip();
      isResident[change->cell] ? tally.add({&change->cell, 1}) : tally.remove({&change->cell, 1});
    }
    const bool isHere = isInGivenDatabase(playback, time);
    nlohmann::json sources = nlohmann::json::array();
    for (const RouteSource& track : route.sources) {
      StreamingSource source;
      sources.push_back(isHere && placeSource(track, time, source)
                            ? nlohmann::json{std::round(source.location.x), std::round(source.location.y)}
                            : nlohmann::json());
    }
    frames.push_back(
        {{"time", time}, {"sources", std::move(sources)}, {"changes", changes}, {"bytes", isHere ? tally.bytes() : 0}});
  }
  return frames;
}

nlohmann::json describeSource(const RouteSource& source, const Playback& playback) {
  nlohmann::json path = nlohmann::json::array();
  bool wasAway = false;
  for (const Waypoint& point : source.path) {
    const bool isHere = isInGivenDatabase(playback, point.time);
    if (isHere) {
      path.push_back(
          {{"at", {point.location.x, point.location.y}}, {"time", point.time}, {"jump", point.teleport || wasAway}});
    }
    wasAway = !isHere;
  }
  return {{"name", source.settings.name}, {"path", std::move(path)}};
}

}  // namespace

nlohmann::json describeRoute(const PlayedRoute& played, const CellCosts& costs) {
  const auto& [route, playback] = played;
  nlohmann::json data = {{"frames", describeFrames(route, playback, costs)},
                         {"peak", {{"time", playback.peakTime}, {"bytes", playback.peakResidentBytes}}}};
  data["sources"] = data["events"] = data["lateCells"] = nlohmann::json::array();
  for (const RouteSource& source : route.sources) data["sources"].push_back(describeSource(source, playback));
  for (const Milestone& milestone : playback.milestones)
    data["events"].push_back({{"time", milestone.time}, {"what", milestone.what}});
  for (const LateCell& late : playback.lateCells) {
    if (playback.visits[late.visit].isGivenDatabase)
      data["lateCells"].push_back({{"time", late.time}, {"seconds", late.seconds}, {"cell", late.cell}});
  }
  return data;
}

}  // namespace worldcook

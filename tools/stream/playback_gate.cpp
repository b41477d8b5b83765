#include "tools/stream/playback_gate.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text/units.h"

namespace worldcook {

std::vector<std::string> findOverruns(const Playback& playback, const PlaybackLimits& limits) {
  std::vector<std::string> overruns;
  const auto check = [&](std::uint64_t count, std::optional<std::uint64_t> limit, const char* noun,
                         const char* option) {
    if (limit && count > *limit)
      overruns.push_back(fmt::format("{}, and {} is {}", counted(count, noun), option, *limit));
  };
  check(playback.lateCells.size(), limits.lateCells, "late cell", "--max-late");
  check(playback.stalls.size(), limits.stalls, "stall", "--max-stalls");
  check(playback.reloads, limits.reloads, "reload", "--max-reloads");
  check(playback.peakResidentBytes, limits.residentBytes, "resident byte", "--max-resident");
  return overruns;
}

std::vector<std::string> findUntested(const Playback& playback, const Route& route, const PlayOptions& options,
                                      const PlaybackLimits& limits) {
  std::vector<std::string> causes;
  double end = route.events.empty() ? 0 : route.events.back().time;
  for (const RouteSource& source : route.sources) end = std::max(end, std::min(source.path.back().time, source.until));
  if (route.duration < end)
    causes.push_back(fmt::format(
        "the route is cut short: its \"duration\" is {:g} s, and it goes on to {:g} s; raise or remove that",
        route.duration, end));

  const bool isServer = options.streaming.role == NetRole::DedicatedServer;
  if (route.sources.empty() && !(isServer && playback.loadedSpatialCell)) {
    causes.emplace_back("the route has no source, so nothing streams; add one, or use --tour");
  } else if (playback.hadSpatialCells && !playback.loadedSpatialCell) {
    causes.emplace_back(
        "the route reaches no cell that streams; check its places, which are centimetres, and its grids and layers, or "
        "use --tour");
  } else if (!playback.hadSpatialCells && limits.aboutStreaming()) {
    causes.emplace_back("the world has no cell that streams by distance, so only --max-resident can test it");
  }
  if (!limits.stalls) return causes;
  if (!playback.hadBlockingGrid) {
    causes.emplace_back(
        "nothing can stall, since no grid blocks on slow streaming; use --max-late instead of --max-stalls");
  } else if (std::ranges::none_of(route.sources,
                                  [](const RouteSource& source) { return source.settings.blockOnSlowLoading; })) {
    causes.emplace_back(
        R"(nothing can stall, since no source of the route has "blocks": true; add that, or use --max-late instead of --max-stalls)");
  }
  return causes;
}

}  // namespace worldcook

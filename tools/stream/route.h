// A scripted journey through a world. docs/runtime.md describes the file.
#pragma once

#include <filesystem>

#include "worldcook/streaming_source.h"
#include "worldcook/url.h"

namespace worldcook {

constexpr std::uint64_t kMaxRouteFrames = 1'000'000;
constexpr std::size_t kMaxRouteSources = 1024;

/// A name that only the world can check, with its place in the route's text.
struct RouteName {
  std::string text;
  std::size_t offset = 0;
};

struct Waypoint {
  double time = 0;  ///< Of the arrival, in seconds.
  Vec3 location;
  double yaw = 0;         ///< On the way here.
  bool teleport = false;  ///< The source waits at the previous waypoint, and jumps at `time`.
  std::string label;
};

struct RouteSource {
  StreamingSource settings;
  std::vector<RouteName> grids;
  std::vector<Waypoint> path;  ///< Not empty, and in order of time. The source exists from the first.
  double until = Box::kFar;
};

/// Sets a layer, or else travels.
struct RouteEvent {
  double time = 0;
  RouteName target;  ///< The layer, or the URL.
  std::optional<StreamingState> layerState;
  bool recursive = false;
  TravelType travelType = TravelType::Absolute;
};

struct Route {
  std::string file, text;
  double frameRate = 60;
  double duration = 0;
  std::vector<RouteSource> sources;
  std::vector<RouteEvent> events;  ///< In order of time.

  /// Throws, with the file, line and column of the name.
  [[noreturn]] void fail(const RouteName& at, const std::string& message) const;
};

/// Failures throw, with the file, line and column in the message.
Route readRoute(const std::filesystem::path& file);
/// The same for text that is in no file. Messages call it `name`.
Route parseRoute(std::string name, std::string text);

/// Moves `source` to where the route has it at `time`. False if it does not exist then.
bool placeSource(const RouteSource& track, double time, StreamingSource& source);

}  // namespace worldcook

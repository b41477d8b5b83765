#pragma once

#include "tools/catalog/layer_choice.h"
#include "tools/stream/playback.h"
#include "tools/stream/route.h"
#include "tools/stream/simulated_disk.h"

namespace worldcook {

struct PlayOptions {
  StreamerOptions streaming;  ///< The player sets the listener, the submit function and the clock.
  LayerChoice layers;         ///< For the first map.
  bool realTime = false;      ///< Otherwise the clock and the disk are simulated, and a run repeats exactly.
  DiskSpeed disk;
  double secondsPerActor = 20e-6;  ///< What activation costs on the simulated clock.
};

/// Plays a route through a database. A travel to NAME opens NAME.cells beside it. The sources' positions over time are
/// the route's own waypoints, joined by straight lines. Failures throw, with the file's name in the message.
Playback playRoute(const std::filesystem::path& database, const Route& route, const PlayOptions& options = {});

}  // namespace worldcook

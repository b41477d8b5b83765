// What makes a playback fail a build.
#pragma once

#include "tools/stream/route_player.h"

namespace worldcook {

struct PlaybackLimits {
  std::optional<std::uint64_t> lateCells, stalls, reloads, residentBytes;

  bool aboutStreaming() const { return lateCells || stalls || reloads; }
  bool any() const { return aboutStreaming() || residentBytes; }
};

/// A message for each limit that the playback is over.
std::vector<std::string> findOverruns(const Playback& playback, const PlaybackLimits& limits);
/// A message for each reason why the playback could not have been over a limit, or not everywhere that it was meant to.
std::vector<std::string> findUntested(const Playback& playback, const Route& route, const PlayOptions& options,
                                      const PlaybackLimits& limits);

}  // namespace worldcook

#pragma once

#include "tools/catalog/layer_choice.h"
#include "tools/stream/playback.h"

namespace worldcook {

/// What is in memory once streaming is complete.
struct Residency {
  struct Entry {
    std::string cell;
    StreamingState state;
  };

  std::vector<Entry> cells;
  std::uint64_t actors = 0, residentBytes = 0;
  std::string layers;  ///< In words.
  std::vector<std::string> unweighed;
  bool hasDirectWeights = false;
  std::vector<CellFailure> failures;
  std::vector<std::string> warnings;
};

/// Streams around a default source at each point. Failures throw, with the file's name in the message.
Residency streamAround(const std::filesystem::path& database, std::span<const Vec3> points, StreamerOptions options,
                       const LayerChoice& layers);

}  // namespace worldcook

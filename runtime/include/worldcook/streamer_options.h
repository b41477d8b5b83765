#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "worldcook/streaming_listener.h"

namespace worldcook {

/// Background work. Call it once, on any thread. It does the most urgent work that is waiting at that moment, so the
/// order of tasks does not matter. It does nothing if none is left, or if its owner has been destroyed.
struct Task {
  /// The two halves, for a host that simulates a disk: `read` gives the bytes that it fetched, and the result stays
  /// unseen until `deliver`.
  std::function<std::uint64_t()> read;
  std::function<void()> deliver;

  void operator()() const {
    read();
    deliver();
  }
};

/// Hands a task to the host's task system. It must not throw.
using SubmitFunction = std::function<void(Task)>;

/// A SubmitFunction that loads on the updating thread, so that a run repeats exactly.
inline void runInline(const Task& task) {
  task();
}

enum class NetRole : std::uint8_t { Standalone, Client, ListenServer, DedicatedServer };

/// How near a source may come to a cell that it still waits for, as a share of its radius.
struct RatingThresholds {
  double slow = 0.5;
  double critical = 0.25;
};

/// Times are seconds, lengths centimetres and angles degrees.
struct StreamerOptions {
  StreamingListener* listener = nullptr;  ///< It must outlive the streamer.
  SubmitFunction submit;                  ///< Empty: the streamer has one thread of its own.
  std::function<double()> clock;          ///< Times the activation budget. Empty: the steady clock.

  std::uint32_t maxLoadingCells = 4;  ///< Loads under way at once. 0 is no limit, as it always is on a server.
  /// For each update, exceeded by at most one actor's call. 0 is no limit, as it always is on a server.
  double activationBudget = 0.005;
  std::uint64_t cacheBytes = 64 << 20;  ///< Released cells are kept up to this size, the oldest dropped first.
  double unloadMargin = 0;              ///< A cell that is in stays until it is this much beyond a source's radius.
  /// An update is skipped while each source stays within one step of these sizes. 0 follows every move.
  double locationQuantum = 400;
  double rotationQuantum = 10;

  RatingThresholds rating;          ///< For all sources.
  RatingThresholds blockingRating;  ///< For sources and grids that block on slow loading.
  bool stallOnSlowLoading = true;   ///< A critical blocking rating makes the next update wait for the cells.

  NetRole role = NetRole::Standalone;
  std::optional<bool> serverStreaming;     ///< Whether a server follows its sources. Absent: as the world says.
  std::optional<bool> serverStreamingOut;  ///< Whether it then also unloads behind them.
  /// A server that does not stream out never lowers the cells of these layers.
  std::vector<std::string> serverKeepsLayers;

  /// Read the always-loaded cells while opening, and refuse the world if one is damaged.
  bool readPersistentOnOpen = false;
  /// A cell fails if the levels that it streams whole hold more actors than this.
  std::uint32_t maxStreamedActorsPerCell = 4'000'000;
};

}  // namespace worldcook

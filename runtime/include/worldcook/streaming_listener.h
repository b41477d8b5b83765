#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "worldcook/actor_view.h"
#include "worldcook/cell_index.h"

namespace worldcook {

/// A position in CellIndex::cells.
using CellId = std::uint32_t;

/// A cell in memory. It and all that it points to stay valid, and in place, until `cellUnloading` returns.
struct LoadedCell {
  CellId id = 0;
  /// Its own actors, then those of the levels that they stream whole, in world space and with combined guids.
  std::span<const ActorView> actors;
  bool fromCache = false;  ///< It came back without a read.
};

/// How the host hears of changes. Calls come on the thread that is calling the streamer, and must not throw. They may
/// use the streamer, but not update or destroy it. Each call that opens a pair is followed by the one that closes it,
/// at the latest while the streamer is destroyed. The pairs nest in the order given here.
class StreamingListener {
 public:
  virtual ~StreamingListener() = default;

  /// The first cell that uses the asset is about to be reported loaded; the last one has been unloaded.
  virtual void assetNeeded(std::string_view /*asset*/) {}
  virtual void assetReleased(std::string_view /*asset*/) {}

  virtual void cellLoaded(const LoadedCell& /*cell*/) {}
  virtual void cellUnloading(const LoadedCell& /*cell*/) {}

  /// False keeps a loaded cell out of the world for this update, as while its assets are still loading. An update that
  /// blocks does not ask.
  virtual bool readyToActivate(const LoadedCell& /*cell*/) { return true; }

  /// Adds `cell.actors[actor]` to the world, within the frame's time budget. Each pass goes over all of a cell's actors
  /// before the next begins.
  virtual void activateActor(const LoadedCell& /*cell*/, std::uint32_t /*actor*/, std::uint32_t /*pass*/) {}
  /// Once for each actor that had its pass 0, last first, even if the cell was never shown.
  virtual void deactivateActor(const LoadedCell& /*cell*/, std::uint32_t /*actor*/) {}
  /// At least 1. Asked once, when the streamer opens.
  virtual std::uint32_t activationPasses() const { return 1; }

  /// All its actors are in the world; they are about to leave it.
  virtual void cellShown(const LoadedCell& /*cell*/) {}
  virtual void cellHidden(const LoadedCell& /*cell*/) {}

  /// An HLOD actor starts hidden. It is visible while its own cell is shown and the cell that it stands in for is not.
  virtual void hlodVisibilityChanged(const LoadedCell& /*cell*/, std::uint32_t /*actor*/, bool /*visible*/) {}

  /// The cell stays unloaded, and is not read again before Streamer::retryFailedCells.
  virtual void cellFailed(CellId /*cell*/, std::string_view /*error*/) {}
  /// A layer's effective state changed. Parents come before their children.
  virtual void layerChanged(std::uint32_t /*layer*/, StreamingState /*state*/) {}
};

}  // namespace worldcook

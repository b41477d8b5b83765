#pragma once

#include <set>

#include "runtime/streaming/source_shapes.h"
#include "worldcook/streamer.h"

namespace worldcook {

/// All that decides which cells are wanted, other than the sources: the world, the role, and what the host has set.
struct StreamingRules {
  StreamingRules(const CellIndex& world, const StreamerOptions& options);

  /// Client-only cells do not exist for some servers.
  bool exists(const Cell& cell) const { return hasClientCells || cell.grid < 0 || !index.grids[cell.grid].clientOnly; }
  bool switchedOff(const Cell& cell) const { return cell.hlod && !hlodsEnabled; }
  bool blocks(const Cell& cell) const {
    return !cell.hlod && cell.grid >= 0 && index.grids[cell.grid].blockOnSlowStreaming;
  }
  bool mayChangeLayer(std::uint32_t layer, bool fromServer) const;

  const CellIndex& index;
  const CellLookup lookup;
  const NetRole role;
  const bool server;
  const bool followsSources;  ///< Otherwise every cell follows its layers alone.
  const bool streamsOut;      ///< Otherwise a cell that was once requested stays.
  const bool hasClientCells;
  Widening widening;
  std::vector<bool> keptLayerSets;  ///< Their cells are never lowered.

  LayerStates layers;
  std::vector<double> ranges;  ///< For each grid.
  bool hlodsEnabled = true;
  bool streamingIn = true;
  std::set<CellId> visibleOnClients;
};

}  // namespace worldcook

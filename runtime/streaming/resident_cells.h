#pragma once

#include <set>

#include "runtime/loading/cell_loader.h"
#include "runtime/streaming/cell_map.h"
#include "runtime/streaming/hlod_visibility.h"
#include "runtime/streaming/resource_counts.h"

namespace worldcook {

/// Brings each cell from its current state to its requested one, and tells the listener. It decides nothing.
class ResidentCells {
 public:
  using Order = std::function<bool(CellId, CellId)>;

  ResidentCells(const CellIndex& index, CellLoader& loader, StreamingListener& listener);

  /// Lowering a cell happens at once. Raising it is left to receive() and activate().
  void request(CellId cell, StreamingState state);
  /// Takes in the cells that have arrived.
  void receive();
  /// Adds the actors of loaded cells to the world, for the cells that are `allowed`, until `timeIsUp`. That is asked
  /// after each actor, so every call gets somewhere.
  void activate(const Order& before, const std::function<bool(CellId)>& allowed, const std::function<bool()>& timeIsUp);
  void waitUntilLoaded(CellId cell);
  void unloadAll();
  void setHlodsEnabled(bool enabled) { hlods_.setEnabled(enabled); }
  void forgetFailures() { failed_.clear(); }

  StreamingState requested(CellId cell) const;
  StreamingState current(CellId cell) const;
  /// Whether it is loaded, and the listener lets it be activated.
  bool isReady(CellId cell) const { return loaded(cell) != nullptr && listener_.readyToActivate(*loaded(cell)); }
  bool failed(CellId cell) const { return failed_.contains(cell); }
  const LoadedCell* loaded(CellId cell) const;
  /// Whether any cell is below its requested state.
  bool busy() const { return awaitedLoads_ > 0 || !toActivate_.empty(); }
  void report(StreamingStats& stats) const;

 private:
  struct Memory {
    LoadedCell view;
    std::unique_ptr<CellContents> contents;
  };
  struct Record {
    CellId cell = 0;
    StreamingState requested = StreamingState::Unloaded;
    StreamingState current = StreamingState::Unloaded;
    std::uint64_t activationSteps = 0;  ///< Taken so far: one for each actor in each pass.
    std::unique_ptr<Memory> memory;     ///< Apart, so that the view stays where it is.
  };

  bool continueActivation(Record& record, const std::function<bool()>& timeIsUp);
  void deactivate(Record& record);
  void unload(Record& record);

  CellLoader& loader_;
  StreamingListener& listener_;
  std::uint32_t passes_;
  CellMap<Record> records_;
  std::size_t awaitedLoads_ = 0;
  std::vector<CellId> toActivate_;  ///< In memory and not yet shown. Those lowered since are dropped by activate().
  std::set<CellId> failed_;
  std::vector<CellLoader::Arrival> arrivals_;
  ResourceCounts resources_;
  HlodVisibility hlods_;
};

}  // namespace worldcook

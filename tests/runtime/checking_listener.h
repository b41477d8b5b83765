#pragma once

#include <map>
#include <set>

#include "tests/runtime/test_world.h"

namespace worldcook::testing {

/// Fails the test if calls do not pair up and nest as promised, or if any pair is still open when it is destroyed.
class CheckingListener : public StreamingListener {
 public:
  struct CellState {
    std::uint64_t steps = 0;
    std::uint32_t activeActors = 0;
    bool shown = false;
    std::set<std::uint32_t> visibleHlods;
  };

  explicit CheckingListener(std::uint32_t passes = 1) : passes_(passes) {}
  ~CheckingListener() override;

  void assetNeeded(std::string_view asset) override;
  void assetReleased(std::string_view asset) override;
  void cellLoaded(const LoadedCell& cell) override;
  void cellUnloading(const LoadedCell& cell) override;
  void activateActor(const LoadedCell& cell, std::uint32_t actor, std::uint32_t pass) override;
  void deactivateActor(const LoadedCell& cell, std::uint32_t actor) override;
  std::uint32_t activationPasses() const override { return passes_; }
  void cellShown(const LoadedCell& cell) override;
  void cellHidden(const LoadedCell& cell) override;
  void hlodVisibilityChanged(const LoadedCell& cell, std::uint32_t actor, bool visible) override;
  void cellFailed(CellId cell, std::string_view error) override { failures.emplace(cell, error); }
  void layerChanged(std::uint32_t layer, StreamingState state) override { layerChanges.emplace_back(layer, state); }

  std::map<CellId, CellState> cells;
  std::set<std::string> assets;
  std::vector<CellId> loadOrder, showOrder;
  std::multimap<CellId, std::string> failures;
  std::vector<std::pair<std::uint32_t, StreamingState>> layerChanges;
  std::uint64_t activations = 0;

 private:
  void expectAssetsOf(const LoadedCell& cell) const;

  std::uint32_t passes_;
};

}  // namespace worldcook::testing

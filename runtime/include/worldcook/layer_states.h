#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "worldcook/cell_index.h"

namespace worldcook {

/// `unloaded`, `loaded` or `activated`.
std::string_view toString(StreamingState state);
/// Reads those words, in any case.
std::optional<StreamingState> parseStreamingState(std::string_view text);

/// The index of the layer with this name, in any case.
std::optional<std::uint32_t> findLayer(const CellIndex& index, std::string_view name);

/// The states of a world's data layers, and what they mean for its cells. The index must outlive this.
class LayerStates {
 public:
  /// Each layer starts in its initial state.
  explicit LayerStates(const CellIndex& index);

  /// Sets a layer's own state and, if `recursive`, those of its descendants. Editor layers ignore it.
  /// Gives the layers whose effective state changed, parents first.
  std::vector<std::uint32_t> set(std::uint32_t layer, StreamingState state, bool recursive = false);

  StreamingState own(std::uint32_t layer) const { return own_[layer]; }
  /// The lowest own state of the layer and its runtime ancestors.
  StreamingState effective(std::uint32_t layer) const { return effective_[layer]; }
  /// The highest state that the cells of this layer set may have.
  StreamingState wantedForSet(std::uint32_t layerSet) const { return wanted_[layerSet]; }
  StreamingState wanted(const Cell& cell) const { return wanted_[cell.layerSet]; }

 private:
  /// Works out one layer from its parent. True if that changes anything for its children.
  bool deriveLayer(std::uint32_t layer);
  void deriveSet(std::uint32_t layerSet);

  const CellIndex* index_;
  std::vector<StreamingState> own_, effective_, capForChildren_, wanted_;
  std::vector<std::vector<std::uint32_t>> children_, setsWith_;  // For each layer.
};

}  // namespace worldcook

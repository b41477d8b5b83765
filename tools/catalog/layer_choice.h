// The states of the data layers that a command starts from: `--layer`.
#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "worldcook/layer_states.h"
#include "worldcook/streamer.h"

namespace worldcook {

struct LayerSetting {
  std::string layer;
  StreamingState state = StreamingState::Activated;
};

/// Finds layers by name, in a time that does not grow with their number. The index must outlive this.
class LayerFinder {
 public:
  explicit LayerFinder(const CellIndex& index);

  /// The runtime layer of this name, in any case. Throws InputError, with a suggestion, for any other name.
  std::uint32_t requireRuntime(std::string_view name) const;

 private:
  const CellIndex* index_;
  std::unordered_map<std::string, std::uint32_t> byFoldedName_;
};

LayerStates withAllLayersOn(const CellIndex& index);

/// For a measurement. Throws InputError for an unknown layer, and for one that its parent keeps off, which would make a
/// budget pass for the wrong reason.
LayerStates withLayers(const CellIndex& index, LayerStates states, std::span<const LayerSetting> settings);

/// For a streamer. Throws InputError for an unknown layer, and gives a warning for each setting that has no effect.
std::vector<std::string> applyLayerSettings(Streamer& streamer, std::span<const LayerSetting> settings);

}  // namespace worldcook

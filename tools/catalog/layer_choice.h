// The states of the data layers that a command starts from: `--layer`.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "worldcook/layer_states.h"
#include "worldcook/streamer.h"

namespace worldcook {

struct LayerSetting {
  std::string layer;
  StreamingState state = StreamingState::Activated;
};

/// The runtime layer of this name. Throws InputError, with a suggestion, for any other name.
std::uint32_t requireRuntimeLayer(const CellIndex& index, std::string_view name);

LayerStates withAllLayersOn(const CellIndex& index);

/// For a measurement. Throws InputError for an unknown layer, and for one that its parent keeps off, which would make a
/// budget pass for the wrong reason.
LayerStates withLayers(const CellIndex& index, LayerStates states, std::span<const LayerSetting> settings);

/// For a streamer. Throws InputError for an unknown layer, and gives a warning for each setting that has no effect.
std::vector<std::string> applyLayerSettings(Streamer& streamer, std::span<const LayerSetting> settings);

}  // namespace worldcook

// The states of the data layers that a measurement assumes.
#pragma once

#include <span>

#include "cooker/stream/layer_settings.h"
#include "worldcook/layer_states.h"

namespace worldcook {

LayerStates withAllLayersOn(const CellIndex& index);

/// Applies the settings in order. Throws InputError for an unknown layer, and for one that its parent keeps off, which
/// would make a budget pass for the wrong reason.
LayerStates withLayers(const CellIndex& index, LayerStates states, std::span<const LayerSetting> settings);

}  // namespace worldcook

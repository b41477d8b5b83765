#include "cooker/inspect/layer_choice.h"

#include <fmt/format.h>

#include "formats/core/error.h"

namespace worldcook {

LayerStates withAllLayersOn(const CellIndex& index) {
  LayerStates states(index);
  for (std::uint32_t i = 0; i < index.layers.size(); ++i) states.set(i, StreamingState::Activated);
  return states;
}

LayerStates withLayers(const CellIndex& index, LayerStates states, std::span<const LayerSetting> settings) {
  for (const LayerSetting& setting : settings) states.set(requireRuntimeLayer(index, setting.layer), setting.state);
  for (const LayerSetting& setting : settings) {
    const std::uint32_t layer = requireRuntimeLayer(index, setting.layer);
    if (states.own(layer) == StreamingState::Unloaded || states.effective(layer) != StreamingState::Unloaded) continue;
    throw InputError(fmt::format("the data layer {} stays off while its parent {} is; turn that on too", setting.layer,
                                 index.layers[index.layers[layer].parent].name));
  }
  return states;
}

}  // namespace worldcook

#include <utility>

#include "worldcook/layer_states.h"

#include "formats/core/names.h"
#include "formats/database/index_codec.h"

namespace worldcook {

std::string_view toString(StreamingState state) {
  return kStreamingStateNames[static_cast<std::size_t>(state)];
}

std::optional<StreamingState> parseStreamingState(std::string_view text) {
  for (std::size_t i = 0; i < kStreamingStateNames.size(); ++i) {
    if (sameName(kStreamingStateNames[i], text)) return static_cast<StreamingState>(i);
  }
  return std::nullopt;
}

std::optional<std::uint32_t> findLayer(const CellIndex& index, std::string_view name) {
  for (std::uint32_t i = 0; i < index.layers.size(); ++i) {
    if (sameName(index.layers[i].name, name)) return i;
  }
  return std::nullopt;
}

LayerStates::LayerStates(const CellIndex& index)
    : index_(&index),
      effective_(index.layers.size()),
      capForChildren_(index.layers.size()),
      wanted_(index.layerSets.size()),
      children_(index.layers.size()),
      setsWith_(index.layers.size()) {
  for (std::uint32_t i = 0; i < index.layers.size(); ++i) {
    const DataLayer& layer = index.layers[i];
    own_.push_back(layer.runtime ? layer.initialState : StreamingState::Unloaded);
    if (layer.parent >= 0) children_[layer.parent].push_back(i);
    deriveLayer(i);
  }
  for (std::uint32_t set = 0; set < index.layerSets.size(); ++set) {
    for (const std::uint32_t layer : index.layerSets[set]) setsWith_[layer].push_back(set);
    deriveSet(set);
  }
}

std::vector<std::uint32_t> LayerStates::set(std::uint32_t layer, StreamingState state, bool recursive) {
  if (!index_->layers[layer].runtime) return {};
  std::vector<std::uint32_t> changed, reached{layer};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const std::uint32_t each = reached[next];
    if (each == layer || (recursive && index_->layers[each].runtime)) own_[each] = state;
    const StreamingState before = effective_[each];
    if (deriveLayer(each) || recursive) reached.insert(reached.end(), children_[each].begin(), children_[each].end());
    if (effective_[each] != before) changed.push_back(each);
  }
  std::ranges::sort(changed);
  for (const std::uint32_t each : changed) {
    for (const std::uint32_t set : setsWith_[each]) deriveSet(set);
  }
  return changed;
}

bool LayerStates::deriveLayer(std::uint32_t layer) {
  const DataLayer& settings = index_->layers[layer];
  const StreamingState cap = settings.parent < 0 ? StreamingState::Activated : capForChildren_[settings.parent];
  effective_[layer] = std::min(own_[layer], cap);
  const StreamingState before = std::exchange(capForChildren_[layer], settings.runtime ? effective_[layer] : cap);
  return capForChildren_[layer] != before;
}

void LayerStates::deriveSet(std::uint32_t layerSet) {
  std::optional<StreamingState> combined;
  StreamingState cap = StreamingState::Activated;
  for (const std::uint32_t layer : index_->layerSets[layerSet]) {
    const StreamingState state = effective_[layer];
    if (index_->layers[layer].external) {
      cap = std::min(cap, state);
    } else if (index_->layerLogic == LayerLogic::Or) {
      combined = std::max(combined.value_or(state), state);
    } else {
      combined = std::min(combined.value_or(state), state);
    }
  }
  wanted_[layerSet] = std::min(combined.value_or(StreamingState::Activated), cap);
}

}  // namespace worldcook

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

LayerStates::LayerStates(const CellIndex& index) : index_(&index) {
  for (const DataLayer& layer : index.layers) {
    own_.push_back(layer.runtime ? layer.initialState : StreamingState::Unloaded);
  }
  derive();
}

std::vector<std::uint32_t> LayerStates::set(std::uint32_t layer, StreamingState state, bool recursive) {
  const std::vector<DataLayer>& layers = index_->layers;
  if (!layers[layer].runtime) return {};
  std::vector<bool> reached(layers.size());
  for (std::size_t i = layer; i < layers.size(); ++i) {
    reached[i] = i == layer || (recursive && layers[i].parent >= 0 && reached[layers[i].parent]);
    if (reached[i] && layers[i].runtime) own_[i] = state;
  }

  const std::vector<StreamingState> before = effective_;
  derive();
  std::vector<std::uint32_t> changed;
  for (std::uint32_t i = layer; i < layers.size(); ++i) {
    if (effective_[i] != before[i]) changed.push_back(i);
  }
  return changed;
}

void LayerStates::derive() {
  const std::vector<DataLayer>& layers = index_->layers;
  std::vector<StreamingState> capForChildren(layers.size());
  effective_.resize(layers.size());
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const StreamingState cap = layers[i].parent < 0 ? StreamingState::Activated : capForChildren[layers[i].parent];
    effective_[i] = std::min(own_[i], cap);
    capForChildren[i] = layers[i].runtime ? effective_[i] : cap;
  }

  wanted_.clear();
  for (const std::vector<std::uint32_t>& set : index_->layerSets) {
    std::optional<StreamingState> combined;
    StreamingState cap = StreamingState::Activated;
    for (const std::uint32_t layer : set) {
      const StreamingState state = effective_[layer];
      if (layers[layer].external) {
        cap = std::min(cap, state);
      } else if (index_->layerLogic == LayerLogic::Or) {
        combined = std::max(combined.value_or(state), state);
      } else {
        combined = std::min(combined.value_or(state), state);
      }
    }
    wanted_.push_back(std::min(combined.value_or(StreamingState::Activated), cap));
  }
}

}  // namespace worldcook

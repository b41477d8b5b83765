#include "tools/catalog/layer_choice.h"

#include <fmt/format.h>

#include "formats/core/error.h"
#include "formats/core/names.h"
#include "formats/level/suggest.h"

namespace worldcook {
namespace {

// A layer that a parent holds below the state that it was set to.
struct HeldBack {
  StreamingState state;
  std::string message;
};

// `set(layer, state)` changes `states`.
template <class Set>
std::vector<HeldBack> applyInOrder(const CellIndex& index, const LayerStates& states,
                                   std::span<const LayerSetting> settings, const Set& set) {
  const LayerFinder finder(index);
  std::vector<std::uint32_t> layers;
  for (const LayerSetting& setting : settings)
    set(layers.emplace_back(finder.requireRuntime(setting.layer)), setting.state);
  std::vector<HeldBack> held;
  for (const std::uint32_t layer : layers) {
    const StreamingState state = states.effective(layer);
    if (state == states.own(layer)) continue;
    held.push_back(
        {state, fmt::format("the data layer {} stays {} while its parent {} is; set that too", index.layers[layer].name,
                            toString(state), index.layers[index.layers[layer].parent].name)});
  }
  return held;
}

}  // namespace

LayerFinder::LayerFinder(const CellIndex& index) : index_(&index) {
  for (std::uint32_t i = 0; i < index.layers.size(); ++i) byFoldedName_.emplace(foldCase(index.layers[i].name), i);
}

std::uint32_t LayerFinder::requireRuntime(std::string_view name) const {
  if (const auto found = byFoldedName_.find(foldCase(name)); found != byFoldedName_.end()) {
    if (index_->layers[found->second].runtime) return found->second;
    throw InputError(fmt::format("\"{}\" is an editor layer, which has no state at run time", name));
  }
  std::vector<std::string_view> names;
  names.reserve(index_->layers.size());
  for (const DataLayer& known : index_->layers) names.push_back(known.name);
  throw InputError(fmt::format("the world has no data layer \"{}\"{}", name, didYouMean(name, names)));
}

LayerStates withAllLayersOn(const CellIndex& index) {
  LayerStates states(index);
  for (std::uint32_t i = 0; i < index.layers.size(); ++i) states.set(i, StreamingState::Activated);
  return states;
}

LayerStates withLayers(const CellIndex& index, LayerStates states, std::span<const LayerSetting> settings) {
  const auto set = [&](std::uint32_t layer, StreamingState state) { states.set(layer, state); };
  for (const HeldBack& layer : applyInOrder(index, states, settings, set)) {
    if (layer.state == StreamingState::Unloaded) throw InputError(layer.message);
  }
  return states;
}

std::vector<std::string> applyLayerSettings(Streamer& streamer, std::span<const LayerSetting> settings) {
  std::vector<std::string> warnings;
  const auto set = [&](std::uint32_t layer, StreamingState state) {
    if (streamer.setLayerState(layer, state)) return;
    warnings.push_back(
        fmt::format("layer {} is for clients only, so a server cannot set it", streamer.index().layers[layer].name));
  };
  for (const HeldBack& layer : applyInOrder(streamer.index(), streamer.layers(), settings, set))
    warnings.push_back(layer.message);
  return warnings;
}

}  // namespace worldcook

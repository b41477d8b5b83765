#include "tools/catalog/layer_choice.h"

#include <fmt/format.h>

#include <algorithm>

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

bool startsFromInitial(const LayerChoice& choice) {
  const bool turnsOn = std::ranges::any_of(
      choice.settings, [](const LayerSetting& setting) { return setting.state != StreamingState::Unloaded; });
  return choice.initial || (turnsOn && !choice.all);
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

std::vector<std::string> applyLayerChoice(Streamer& streamer, const LayerChoice& choice) {
  for (std::uint32_t i = 0; choice.all && i < streamer.index().layers.size(); ++i)
    streamer.setLayerState(i, StreamingState::Activated);
  std::vector<std::string> warnings;
  const auto set = [&](std::uint32_t layer, StreamingState state) {
    if (streamer.setLayerState(layer, state)) return;
    warnings.push_back(
        fmt::format("layer {} is for clients only, so a server cannot set it", streamer.index().layers[layer].name));
  };
  for (const HeldBack& layer : applyInOrder(streamer.index(), streamer.layers(), choice.settings, set))
    warnings.push_back(layer.message);
  return warnings;
}

LayerStates chooseLayers(const CellIndex& index, const LayerChoice& choice) {
  return withLayers(index, startsFromInitial(choice) ? LayerStates(index) : withAllLayersOn(index), choice.settings);
}

bool hasRuntimeLayer(const CellIndex& index, std::string_view name) {
  const std::optional<std::uint32_t> layer = findLayer(index, name);
  return layer && index.layers[*layer].runtime;
}

LayerChoice narrowedTo(const CellIndex& index, LayerChoice choice) {
  if (choice.empty()) return choice;
  choice.initial = startsFromInitial(choice);
  choice.all = !choice.initial;
  std::erase_if(choice.settings, [&](const LayerSetting& setting) { return !hasRuntimeLayer(index, setting.layer); });
  return choice;
}

LayerStates withOnlyLayers(const CellIndex& index, std::span<const std::string> names) {
  LayerStates states(index);
  for (std::uint32_t i = 0; i < index.layers.size(); ++i) states.set(i, StreamingState::Unloaded);
  const LayerFinder finder(index);
  for (const std::string& name : names) {
    for (auto layer = static_cast<std::int32_t>(finder.requireRuntime(name)); layer >= 0;
         layer = index.layers[layer].parent)
      states.set(layer, StreamingState::Activated);
  }
  return states;
}

std::string describeLayers(const CellIndex& index, const LayerStates& states) {
  std::vector<std::string_view> on, off;
  for (std::uint32_t i = 0; i < index.layers.size(); ++i) {
    if (index.layers[i].runtime)
      (states.effective(i) == StreamingState::Unloaded ? off : on).push_back(index.layers[i].name);
  }
  if (off.empty()) return on.empty() ? "" : fmt::format("with every layer on: {}", fmt::join(on, ", "));
  return on.empty() ? fmt::format("with every layer off: {}", fmt::join(off, ", "))
                    : fmt::format("with {} on, and {} off", fmt::join(on, ", "), fmt::join(off, ", "));
}

}  // namespace worldcook

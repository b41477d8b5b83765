#include "tools/map/layer_switches.h"

#include <algorithm>
#include <map>
#include <set>

namespace worldcook {
namespace {

// A world of these layers and their ancestors alone, so that trying switches costs nothing in a large one.
struct FewLayers {
  FewLayers(const CellIndex& whole, std::span<const std::uint32_t> layers) {
    std::map<std::uint32_t, std::uint32_t> numbers;
    for (const std::uint32_t layer : layers) {
      for (auto at = static_cast<std::int32_t>(layer); at >= 0; at = whole.layers[at].parent) numbers[at];
    }
    for (auto& [original, number] : numbers) {
      number = static_cast<std::uint32_t>(originals.size());
      originals.push_back(original);
      DataLayer& copy = index.layers.emplace_back(whole.layers[original]);
      if (copy.parent >= 0) copy.parent = static_cast<std::int32_t>(numbers[copy.parent]);
    }
    index.layerLogic = whole.layerLogic;
    index.layerSets.emplace_back();
    for (const std::uint32_t layer : layers) index.layerSets[0].push_back(numbers[layer]);
  }

  CellIndex index;
  std::vector<std::uint32_t> originals;
};

}  // namespace

SwitchCondition conditionOf(const CellIndex& index, std::span<const std::uint32_t> layers) {
  if (layers.empty()) return {{}};
  const FewLayers few(index, layers);
  std::set<std::vector<std::uint32_t>> ways;
  // Each layer in turn is kept in effect, and all that can be done without is switched off.
  for (const std::uint32_t kept : few.index.layerSets[0]) {
    LayerStates states = statesOf(few.index, Switches(few.originals.size(), true));
    std::vector<std::uint32_t> needed;
    for (std::uint32_t layer = 0; layer < few.originals.size(); ++layer) {
      states.set(layer, StreamingState::Unloaded);
      if (states.wantedForSet(0) != StreamingState::Unloaded && states.effective(kept) != StreamingState::Unloaded)
        continue;
      states.set(layer, StreamingState::Activated);
      needed.push_back(few.originals[layer]);
    }
    ways.insert(std::move(needed));
  }
  return {ways.begin(), ways.end()};
}

Switches switchesOf(const CellIndex& index, const LayerStates& states) {
  Switches switches;
  for (std::uint32_t i = 0; i < index.layers.size(); ++i) switches.push_back(states.own(i) != StreamingState::Unloaded);
  return switches;
}

LayerStates statesOf(const CellIndex& index, const Switches& switches) {
  LayerStates states(index);
  for (std::uint32_t i = 0; i < index.layers.size(); ++i)
    states.set(i, switches[i] ? StreamingState::Activated : StreamingState::Unloaded);
  return states;
}

std::vector<Switches> nearestSettings(const CellIndex& index, std::vector<Switches> first, std::size_t most) {
  std::vector<Switches> queue = std::move(first), found;
  most = std::max(most, queue.size());
  std::set<Switches> queued(queue.begin(), queue.end()), effects;
  for (std::size_t next = 0; next < queue.size() && found.size() < most; ++next) {
    const LayerStates states = statesOf(index, queue[next]);
    std::vector<bool> effect;
    for (std::uint32_t set = 0; set < index.layerSets.size(); ++set)
      effect.push_back(states.wantedForSet(set) != StreamingState::Unloaded);
    if (effects.insert(std::move(effect)).second) found.push_back(queue[next]);
    for (std::size_t layer = 0; layer < index.layers.size() && queue.size() < 4 * most; ++layer) {
      Switches other = queue[next];
      other[layer].flip();
      if (index.layers[layer].runtime && queued.insert(other).second) queue.push_back(std::move(other));
    }
  }
  return found;
}

}  // namespace worldcook

// The data layers as switches on the page. What the switches mean is asked of the runtime's LayerStates.
#pragma once

#include <span>

#include "worldcook/layer_states.h"

namespace worldcook {

/// For each layer, whether its own state is above unloaded.
using Switches = std::vector<bool>;
/// It holds if all the layers of any one of its lists are switched on.
using SwitchCondition = std::vector<std::vector<std::uint32_t>>;

/// When a cell on these layers may load.
SwitchCondition conditionOf(const CellIndex& index, std::span<const std::uint32_t> layers);

Switches switchesOf(const CellIndex& index, const LayerStates& states);
LayerStates statesOf(const CellIndex& index, const Switches& switches);

/// `first`, and then the settings that the fewest clicks lead to from there. No two let the same cells load.
std::vector<Switches> nearestSettings(const CellIndex& index, std::vector<Switches> first, std::size_t most);

}  // namespace worldcook

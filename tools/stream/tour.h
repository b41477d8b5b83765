// A route that nobody has to type.
#pragma once

#include <string>

#include "tools/weights/world_weights.h"
#include "worldcook/layer_states.h"

namespace worldcook {

/// The name of its source, by which a saved tour is known.
constexpr std::string_view kTourSource = "worldcook tour";

/// The text of a route that starts at the worst position, comes within range of every cell that these layers let
/// stream, and passes through the heaviest places. `speed` is centimetres a second. Throws InputError if that would
/// take too many frames.
std::string makeTour(WorldWeights& weights, const LayerStates& layers, double speed);

}  // namespace worldcook

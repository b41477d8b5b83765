#pragma once

#include <ostream>

#include "tools/weights/world_weights.h"

namespace worldcook {

/// For each actor that `text` names, or for the first few of many, prints its cell, the reasons, the advice and its
/// findings. If it names no actor, it may name a cell or an asset.
void printWhy(WorldWeights& weights, std::string_view text, std::ostream& out);

}  // namespace worldcook

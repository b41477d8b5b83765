#pragma once

#include <span>
#include <string>

#include "worldcook/cell_index.h"

namespace worldcook {

/// The names of a set of layers, sorted and joined by commas, as the views have them.
std::string layerNames(std::span<const DataLayer> layers, std::span<const std::uint32_t> set);

inline std::string layerNames(const CellIndex& index, std::uint32_t layerSet) {
  return layerNames(index.layers, index.layerSets[layerSet]);
}

}  // namespace worldcook

#include "cooker/output/layer_names.h"

#include <fmt/format.h>

#include <algorithm>

namespace worldcook {

std::string layerNames(std::span<const DataLayer> layers, std::span<const std::uint32_t> set) {
  std::vector<std::string_view> names;
  for (const std::uint32_t layer : set) names.push_back(layers[layer].name);
  std::ranges::sort(names);
  return fmt::to_string(fmt::join(names, ","));
}

}  // namespace worldcook

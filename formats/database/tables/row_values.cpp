#include "formats/database/tables/row_values.h"

#include <fmt/format.h>

#include <algorithm>

namespace worldcook {

std::array<char, 16> guidBlob(const Guid& guid) {
  std::array<char, 16> bytes;
  for (int i = 0; i < 16; ++i) bytes[i] = static_cast<char>(guid.words[i / 4] >> (24 - i % 4 * 8));
  return bytes;
}

std::string layerNames(std::span<const DataLayer> layers, std::span<const std::uint32_t> set) {
  std::vector<std::string_view> names;
  for (const std::uint32_t layer : set) names.push_back(layers[layer].name);
  std::ranges::sort(names);
  return fmt::to_string(fmt::join(names, ","));
}

}  // namespace worldcook

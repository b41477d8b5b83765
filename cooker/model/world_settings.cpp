#include "cooker/model/world_settings.h"

#include <algorithm>

#include "formats/core/names.h"

namespace worldcook {

std::optional<std::int16_t> WorldSettings::findGrid(std::string_view name) const {
  if (name.empty()) return kDefaultGrid;
  for (std::size_t i = 0; i < partition.grids.size(); ++i) {
    if (sameName(partition.grids[i].actorKey, name)) return static_cast<std::int16_t>(i);
  }
  return std::nullopt;
}

std::vector<std::string_view> WorldSettings::gridNames() const {
  std::vector<std::string_view> names(partition.grids.size());
  std::ranges::transform(partition.grids, names.begin(), &GridSettings::actorKey);
  return names;
}

}  // namespace worldcook

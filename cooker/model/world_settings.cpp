#include "cooker/model/world_settings.h"

#include <algorithm>

#include "formats/core/names.h"

namespace worldcook {

std::optional<std::int16_t> WorldSettings::findGrid(std::string_view name) const {
  if (name.empty()) return kDefaultGrid;
  if (rules.unnamedSetupIsMainPartition && name.ends_with(":None")) name = name.substr(0, name.rfind(':'));
  for (std::size_t i = 0; i < partition.grids.size(); ++i) {
    const GridSettings& grid = partition.grids[i];
    // A partition that streams by level takes `Partition.Level`.
    if (sameName(grid.actorKey, name) ||
        (!grid.unsupportedClass.empty() && sameName(grid.actorKey, name.substr(0, name.find('.')))))
      return static_cast<std::int16_t>(i);
  }
  return std::nullopt;
}

std::vector<std::string_view> WorldSettings::gridNames() const {
  std::vector<std::string_view> names(partition.grids.size());
  std::ranges::transform(partition.grids, names.begin(), &GridSettings::actorKey);
  return names;
}

}  // namespace worldcook

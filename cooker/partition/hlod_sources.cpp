#include <fmt/format.h>

#include "cooker/partition/cell_names.h"

namespace worldcook {

HlodSources findHlodSources(const ResolvedWorld& world, const CellIndex& index, std::span<const LayerSuffix> suffixes) {
  std::vector<const WorldParts*> allParts;
  for (std::uint32_t root = 0; root < world.expansion.rootCount; ++root) {
    allParts.insert(allParts.end(), world.containers[root].worldParts.begin(), world.containers[root].worldParts.end());
  }
  const auto isHlod = [](const WorldParts* parts) { return parts->hlodSourceGuid || !parts->hlodSourceName.empty(); };
  HlodSources sources;
  if (std::ranges::none_of(allParts, isHlod)) return sources;

  std::map<Guid, std::string_view> byGuid;
  std::map<std::string, std::string_view, std::less<>> byLabelEnd;
  for (const Cell& cell : index.cells) {
    if (cell.alwaysLoaded) continue;
    const LayerSuffix& suffix = suffixes[cell.layerSet];
    byGuid.emplace(cellGuid(world.settings, cell, suffix), cell.name);
    byLabelEnd.emplace(fmt::format("{}_DL{:X}", squareName(world.settings, cell), suffix.hash), cell.name);
  }
  for (const WorldParts* parts : allParts) {
    if (const auto found = byGuid.find(parts->hlodSourceGuid); found != byGuid.end()) sources[parts] = found->second;
    // The longest ending wins, since one grid's name may end with another's.
    for (std::string_view end = parts->hlodSourceName; !end.empty() && !sources.contains(parts); end.remove_prefix(1)) {
      if (const auto found = byLabelEnd.find(end); found != byLabelEnd.end()) sources[parts] = found->second;
    }
  }
  return sources;
}

}  // namespace worldcook

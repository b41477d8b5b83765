#include "cooker/partition/cell_names.h"

#include <fmt/format.h>
#include <utf8.h>

#include "formats/core/names.h"
#include "formats/level/digests.h"

namespace worldcook {
namespace {

std::string terminated(const std::string& text) {
  return text + '\0';
}

template <class... Fields>
Guid md5Of(const Fields&... fields) {
  std::string bytes;
  ByteWriter out(bytes);
  (save(out, fields), ...);
  return md5(bytes);
}

std::uint32_t hashOfBundle(const Guid& bundle) {
  return bundle ? static_cast<std::uint32_t>(cityHash64(bundle)) : 0;
}

LayerSuffix suffixOfLayers(const WorldSettings& world, std::vector<std::uint32_t> sorted) {
  if (sorted.empty()) return {};
  std::ranges::sort(sorted, {}, [&](std::uint32_t layer) { return foldCase(world.layers.instanceNames[layer]); });
  std::string instanceNames, shortNames;
  for (const std::uint32_t layer : sorted) {
    instanceNames += world.layers.instanceNames[layer];
    shortNames += world.layers.layers[layer].name + ',';
  }
  const std::u32string wide = utf8::utf8to32(instanceNames);
  const std::uint32_t hash = crc32({reinterpret_cast<const char*>(wide.data()), wide.size() * sizeof(char32_t)});
  if (world.partition.runtimeHash == HashKind::Loose) return {hash, fmt::format("_d{:X}", hash)};
  if (world.rules.suffixListsLayers) return {hash, fmt::format(" DL[{}ID:{:X}]", shortNames, hash)};
  return {hash, fmt::format("_DL{:X}", hash)};
}

}  // namespace

LayerSuffix layerSuffixOf(const WorldSettings& world, std::span<const std::uint32_t> layers) {
  std::vector<std::uint32_t> real;
  Guid bundle;
  for (const std::uint32_t layer : layers) {
    const auto found = world.layers.contentBundles.find(layer);
    found == world.layers.contentBundles.end() ? real.push_back(layer) : void(bundle = found->second);
  }
  LayerSuffix suffix = suffixOfLayers(world, std::move(real));
  if (!(suffix.contentBundle = bundle)) return suffix;
  const std::uint32_t hash = hashOfBundle(bundle);
  suffix.text += world.partition.runtimeHash == HashKind::Loose ? fmt::format("_c{:X}", hash)
                 : world.rules.suffixListsLayers                ? fmt::format(" CB[{:X}]", hash)
                                                                : fmt::format("_CB{:X}", hash);
  return suffix;
}

std::string squareName(const WorldSettings& world, const Cell& cell) {
  const GridSettings& settings = world.partition.grids[cell.grid];
  const std::string& grid = settings.grid.name;
  if (world.partition.runtimeHash == HashKind::Loose) {
    if (!cell.spatial && world.rules.sharesPersistentPartition) return "PersistentLevel_Persistent";
    if (settings.persistent) return grid + "_Persistent";
    if (world.rules.namesEndWithLevel) return fmt::format("{}_{}_{}_{}_{}", grid, cell.x, cell.y, cell.z, cell.level);
  }
  std::string name = fmt::format("{}_L{}_X{}_Y{}", grid, cell.level, cell.x, cell.y);
  if (!settings.grid.is2D) name += "_Z" + std::to_string(cell.z);
  return name;
}

Guid cellGuid(const WorldSettings& world, const Cell& cell, const LayerSuffix& suffix) {
  const GridSettings& settings = world.partition.grids[cell.grid];
  const auto cellSize = static_cast<std::uint32_t>(std::min<double>(settings.grid.cellSize, UINT32_MAX));
  if (world.partition.runtimeHash == HashKind::Loose) {
    return md5Of(terminated(squareName(world, cell)), suffix.hash, suffix.contentBundle, terminated(settings.grid.name),
                 settings.hlodIndex, cellSize);
  }
  const Guid guid = md5Of(terminated(foldCase(settings.grid.name)), cell.x, cell.y, std::int64_t{cell.level},
                          suffix.hash, hashOfBundle(suffix.contentBundle));
  return world.rules.cellGuidHoldsCellSize ? md5Of(guid, cellSize) : guid;
}

}  // namespace worldcook

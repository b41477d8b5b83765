#include "cooker/partition/cell_names.h"

#include <fmt/format.h>
#include <md5.h>
#include <utf8.h>
#include <zlib.h>

#include "formats/core/names.h"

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
  MD5_CTX context;
  MD5Init(&context);
  MD5Update(&context, reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  Guid digest;
  MD5Final(reinterpret_cast<std::uint8_t*>(digest.words.data()), &context);
  return digest;
}

}  // namespace

LayerTag layerTagOf(const WorldSettings& world, std::span<const std::uint32_t> layers) {
  if (layers.empty()) return {};
  std::vector<std::uint32_t> sorted(layers.begin(), layers.end());
  std::ranges::sort(sorted, {}, [&](std::uint32_t layer) { return foldCase(world.layers.instanceNames[layer]); });
  std::string instanceNames, shortNames;
  for (const std::uint32_t layer : sorted) {
    instanceNames += world.layers.instanceNames[layer];
    shortNames += world.layers.layers[layer].name + ',';
  }
  const std::u32string wide = utf8::utf8to32(instanceNames);
  const auto hash =
      static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(wide.data()), wide.size() * 4));
  if (world.partition.hash == HashKind::Loose) return {hash, fmt::format("_d{:X}", hash)};
  if (world.rules.suffixListsLayers) return {hash, fmt::format(" DL[{}ID:{:X}]", shortNames, hash)};
  return {hash, fmt::format("_DL{:X}", hash)};
}

std::string squareName(const WorldSettings& world, const Cell& cell) {
  const GridSettings& settings = world.partition.grids[cell.grid];
  const std::string& grid = settings.grid.name;
  if (world.partition.hash == HashKind::Loose) {
    if (!cell.spatial && world.rules.sharesPersistentPartition) return "PersistentLevel_Persistent";
    if (settings.persistent) return grid + "_Persistent";
    if (world.rules.namesEndWithLevel) return fmt::format("{}_{}_{}_{}_{}", grid, cell.x, cell.y, cell.z, cell.level);
  }
  std::string name = fmt::format("{}_L{}_X{}_Y{}", grid, cell.level, cell.x, cell.y);
  if (!settings.grid.is2D) name += "_Z" + std::to_string(cell.z);
  return name;
}

Guid cellGuid(const WorldSettings& world, const Cell& cell, std::uint32_t layerHash) {
  const GridSettings& settings = world.partition.grids[cell.grid];
  const auto cellSize = static_cast<std::uint32_t>(std::min<double>(settings.grid.cellSize, UINT32_MAX));
  if (world.partition.hash == HashKind::Loose) {
    return md5Of(terminated(squareName(world, cell)), layerHash, Guid{}, terminated(settings.grid.name),
                 settings.hlodIndex, cellSize);
  }
  const Guid guid = md5Of(terminated(foldCase(settings.grid.name)), cell.x, cell.y, std::int64_t{cell.level}, layerHash,
                          std::uint32_t{0});
  return world.rules.cellGuidHoldsCellSize ? md5Of(guid, cellSize) : guid;
}

}  // namespace worldcook

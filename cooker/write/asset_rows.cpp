#include "cooker/write/asset_rows.h"

#include "cooker/write/write_rows.h"

namespace worldcook {
namespace {

void addEdges(std::int64_t owner, const AssetEdges& edges, RowBatch& rows) {
  for (std::size_t i = 0; i < edges.size(); ++i) rows.add(owner, i, edges[i].asset, static_cast<int>(edges[i].type));
}

void writeAssets(const std::vector<Asset>& assets, DatabaseWriter& writer) {
  writeRows(writer, Table::Assets, assets.size(), [&](std::size_t i, RowBatch& rows, Arena&) {
    const Asset& asset = assets[i];
    const auto ifPresent = [&](SqlValue value) { return asset.bytes ? value : SqlValue(); };
    const auto ifKnown = [](std::uint64_t value) { return value != 0 ? SqlValue(value) : SqlValue(); };
    rows.add(i, asset.path, ifPresent(asset.bytes.value_or(0)), nullIfEmpty(asset.className),
             static_cast<int>(asset.status), ifPresent(asset.weight.bytes), ifPresent(asset.weight.streamedBytes),
             ifPresent(asset.hash), ifKnown(asset.triangles), ifKnown(asset.width), ifKnown(asset.height),
             nullIfEmpty(asset.file));
  });
}

void writeKindAssets(const Layout& layout, DatabaseWriter& writer) {
  const std::vector<LevelAssets>& levels = layout.assets.levels;
  // In the order of their keys, which are negative.
  writeRows(writer, Table::KindAssets, levels.size(), [&](std::size_t i, RowBatch& rows, Arena&) {
    const std::size_t level = levels.size() - 1 - i;
    addEdges(assetOwnerOfLevel(static_cast<std::int64_t>(level)), levels[level].ofWholeLevel, rows);
  });
  for (std::size_t level = 0; level < levels.size(); ++level) {
    writeRows(writer, Table::KindAssets, layout.kinds[level].size(), [&](std::size_t kind, RowBatch& rows, Arena&) {
      if (const std::uint32_t id = layout.kinds[level][kind].id; id != kNone)
        addEdges(id, levels[level].ofKind[kind], rows);
    });
  }
}

}  // namespace

void writeAssetRows(const Layout& layout, DatabaseWriter& writer) {
  const WorldAssets& assets = layout.assets;
  writeAssets(assets.assets, writer);
  writeRows(writer, Table::Dependencies, assets.needs.size(), [&](std::size_t i, RowBatch& rows, Arena&) {
    addEdges(static_cast<std::int64_t>(i), assets.needs[i], rows);
  });
  writeRows(writer, Table::LevelAssets, assets.levels.size(), [&](std::size_t i, RowBatch& rows, Arena&) {
    if (loadsOwnPart(layout.world, i)) addEdges(static_cast<std::int64_t>(i), assets.levels[i].own, rows);
  });
  writeKindAssets(layout, writer);
}

}  // namespace worldcook

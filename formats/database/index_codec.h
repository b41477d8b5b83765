#pragma once

#include <string>
#include <string_view>
#include <tuple>

#include "formats/core/archive.h"
#include "worldcook/cell_index.h"

namespace worldcook {

// These lists are the stored layout of the index: changing one needs a new format version.
auto fieldsOf(Like<Grid> auto& v) {
  return std::tie(v.name, v.cellSize, v.loadingRange, v.origin, v.priority, v.is2D, v.blockOnSlowStreaming,
                  v.clientOnly, v.aligned, v.snapToLowerLevels, v.cullByHeight, v.topLevel);
}
auto fieldsOf(Like<DataLayer> auto& v) {
  return std::tie(v.name, v.parent, v.runtime, v.external, v.initialState, v.loadFilter);
}
auto fieldsOf(Like<Block> auto& v) {
  return std::tie(v.checksum, v.rawBytes, v.storedBytes);
}
auto fieldsOf(Like<BlockRange> auto& v) {
  return std::tie(v.first, v.count);
}
auto fieldsOf(Like<Cell> auto& v) {
  return std::tie(v.name, v.grid, v.level, v.x, v.y, v.z, v.spatial, v.alwaysLoaded, v.hlod, v.layerSet, v.bounds,
                  v.contentBounds, v.actorCount, v.blocks);
}
auto fieldsOf(Like<StoredLevel> auto& v) {
  return std::tie(v.name, v.actorBlocks, v.sharedBlocks);
}
auto fieldsOf(Like<CellIndex> auto& v) {
  return std::tie(v.world, v.hash, v.layerLogic, v.serverStreaming, v.serverStreamingOut, v.grids, v.layers,
                  v.layerSets, v.cells, v.levels, v.blocks);
}

std::string encodeIndex(const CellIndex& index);
/// Throws InputError unless every index and range in it is valid.
CellIndex decodeIndex(std::string_view bytes);

}  // namespace worldcook

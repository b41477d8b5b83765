#pragma once

#include <array>
#include <string>
#include <string_view>
#include <tuple>

#include "formats/core/archive.h"
#include "worldcook/cell_index.h"

namespace worldcook {

// What levels, routes, options and views call the values of these enumerations, in their order.
constexpr std::array<std::string_view, 3> kStreamingStateNames = {"unloaded", "loaded", "activated"};
constexpr std::array<std::string_view, 3> kLoadFilterNames = {"none", "client_only", "server_only"};
constexpr std::array<std::string_view, 2> kRuntimeHashNames = {"spatial", "loose"};

// These lists are the stored layout of the index: changing one needs a new format version.
WORLDCOOK_FIELDS(Grid, name, cellSize, loadingRange, origin, priority, is2D, blockOnSlowStreaming, clientOnly, aligned,
                 snapToLowerLevels, cullByHeight, topLevel);
WORLDCOOK_FIELDS(DataLayer, name, parent, runtime, external, initialState, loadFilter);
WORLDCOOK_FIELDS(Block, checksum, rawBytes, storedBytes);
WORLDCOOK_FIELDS(BlockRange, first, count);
WORLDCOOK_FIELDS(Cell, name, grid, level, x, y, z, spatial, alwaysLoaded, hlod, layerSet, bounds, contentBounds,
                 actorCount, blocks);
WORLDCOOK_FIELDS(StoredLevel, name, actorBlocks, sharedBlocks);
WORLDCOOK_FIELDS(CellIndex, world, hash, layerLogic, serverStreaming, serverStreamingOut, grids, layers, layerSets,
                 cells, levels, blocks);

std::string encodeIndex(const CellIndex& index);
/// Throws InputError unless every index and range in it is valid.
CellIndex decodeIndex(std::string_view bytes);

}  // namespace worldcook

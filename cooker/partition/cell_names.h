// The editor's names and guids for cells.
#pragma once

#include "cooker/model/partition.h"

namespace worldcook {

constexpr std::string_view kPersistentCell = "Persistent";

/// What a layer set adds to a cell's name and guid.
struct LayerSuffix {
  std::uint32_t hash = 0;
  std::string text;
  Guid contentBundle;
};

LayerSuffix layerSuffixOf(const WorldSettings& world, std::span<const std::uint32_t> layers);

/// Without the world's prefix and the layers' suffix. The cell needs its grid, square and `spatial`.
std::string squareName(const WorldSettings& world, const Cell& cell);

/// The guid by which an HLOD actor knows its source cell.
Guid cellGuid(const WorldSettings& world, const Cell& cell, const LayerSuffix& suffix);

/// `suffixes` are those of the index's layer sets.
HlodSources findHlodSources(const ResolvedWorld& world, const CellIndex& index, std::span<const LayerSuffix> suffixes);

}  // namespace worldcook

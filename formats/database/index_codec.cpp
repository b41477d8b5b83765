#include "formats/database/index_codec.h"

#include <cmath>

namespace worldcook {
namespace {

void require(bool holds, const char* what) {
  if (!holds) throw InputError(std::string("the index has an invalid ") + what + "; cook the world again");
}

void validate(const CellIndex& index) {
  const auto validRange = [&](BlockRange range) {
    return std::uint64_t{range.first} + range.count <= index.blocks.size();
  };
  require(index.hash <= HashKind::Loose && index.layerLogic <= LayerLogic::And, "setting");
  for (const Grid& grid : index.grids) {
    require(grid.cellSize > 0 && std::isfinite(grid.cellSize) && std::isfinite(grid.loadingRange), "grid");
  }
  for (std::size_t i = 0; i < index.layers.size(); ++i) {
    const DataLayer& layer = index.layers[i];
    require(layer.parent >= -1 && layer.parent < static_cast<std::int64_t>(i) &&
                layer.initialState <= StreamingState::Activated && layer.loadFilter <= LoadFilter::ServerOnly,
            "data layer");
  }
  for (const auto& set : index.layerSets) {
    for (const std::uint32_t layer : set) require(layer < index.layers.size(), "layer set");
  }
  for (const Cell& cell : index.cells) {
    require(cell.grid >= (cell.spatial ? 0 : -1) && cell.grid < std::ssize(index.grids) &&
                cell.layerSet < index.layerSets.size() && validRange(cell.blocks) &&
                !(cell.spatial && cell.bounds.empty()),
            "cell");
  }
  for (const StoredLevel& level : index.levels) {
    require(validRange(level.actorBlocks) && validRange(level.sharedBlocks), "level");
  }
}

}  // namespace

std::string encodeIndex(const CellIndex& index) {
  return saveToString(index);
}

CellIndex decodeIndex(std::string_view bytes) {
  auto index = loadFromString<CellIndex>(bytes);
  validate(index);
  return index;
}

}  // namespace worldcook

// What a cell database says about its world, without any actor's data.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "worldcook/geometry.h"

namespace worldcook {

/// The state of a cell or a data layer. The order matters.
enum class StreamingState : std::uint8_t { Unloaded, Loaded, Activated };

enum class HashKind : std::uint8_t {
  Spatial,  ///< Unreal's spatial hash: a cell streams by its square.
  Loose,    ///< Unreal's hash set of loose hierarchical grids: a cell streams by its content.
};

enum class LoadFilter : std::uint8_t { None, ClientOnly, ServerOnly };

/// How the states of a cell's layers combine.
enum class LayerLogic : std::uint8_t { Or, And };

struct Grid {
  std::string name;
  double cellSize = 12800;  ///< The side of a level 0 square. It doubles with each level.
  double loadingRange = 25600;
  Vec3 origin;
  std::int32_t priority = 0;  ///< Smaller loads first.
  bool is2D = true;           ///< Height plays no part in reaching a cell.
  bool blockOnSlowStreaming = false;
  bool clientOnly = false;

  // The spatial hash only.
  bool aligned = false;            ///< Square 0 starts at the origin; otherwise it is centred on it.
  bool snapToLowerLevels = false;  ///< An activated square also asks for those above it.
  bool cullByHeight = false;       ///< A source must also reach the Z range of the cell's bounds.
  std::int32_t topLevel = 0;       ///< The level with one square, which is not spatial.
};

struct DataLayer {
  std::string name;
  std::int32_t parent = -1;  ///< Index of an earlier layer, or -1.
  bool runtime = true;       ///< An editor layer has no state and no cells.
  bool external = false;     ///< Caps the state of its cells, whatever their other layers say.
  StreamingState initialState = StreamingState::Unloaded;
  LoadFilter loadFilter = LoadFilter::None;
};

/// One zstd frame. A cell is as many blocks as it needs, each holding whole actors.
struct Block {
  std::uint64_t checksum = 0;  ///< XXH3 of the stored bytes.
  std::uint32_t rawBytes = 0;
  std::uint32_t storedBytes = 0;
};

struct BlockRange {
  std::uint32_t first = 0, count = 0;
};

struct Cell {
  std::string name;
  std::int32_t grid = -1;  ///< Index of its grid; -1 for `Persistent`.
  std::int32_t level = 0;
  std::int64_t x = 0, y = 0, z = 0;
  bool spatial = false;        ///< Otherwise it follows its layers alone.
  bool alwaysLoaded = false;   ///< Not spatial, and on no layer.
  bool hlod = false;           ///< It holds only HLOD actors.
  std::uint32_t layerSet = 0;  ///< Index into CellIndex::layerSets.
  Box bounds;                  ///< What sources are tested against. Z is the content's where the grid is 2D.
  Box contentBounds;           ///< The union of its actors' boxes.
  std::uint32_t actorCount = 0;
  BlockRange blocks;
};

/// What is stored once for a level, however often it is placed.
struct StoredLevel {
  std::string name;
  /// Its actors in the level's own space, pivot applied, if some instance streams it whole.
  BlockRange actorBlocks;
  /// For an Unreal level, one block: the `.umap` with the exports of its described actors zeroed.
  BlockRange sharedBlocks;
};

struct CellIndex {
  std::string world;
  HashKind hash = HashKind::Loose;
  LayerLogic layerLogic = LayerLogic::Or;
  bool serverStreaming = false;
  bool serverStreamingOut = false;
  std::vector<Grid> grids;
  std::vector<DataLayer> layers;
  std::vector<std::vector<std::uint32_t>> layerSets;  ///< Indices of runtime layers.
  std::vector<Cell> cells;
  std::vector<StoredLevel> levels;
  std::vector<Block> blocks;

  std::uint64_t rawBytesOf(BlockRange range) const { return sumOf(range, &Block::rawBytes); }
  std::uint64_t storedBytesOf(BlockRange range) const { return sumOf(range, &Block::storedBytes); }
  std::uint64_t sumOf(BlockRange range, std::uint32_t Block::*size) const {
    std::uint64_t sum = 0;
    for (std::uint32_t i = 0; i < range.count; ++i) sum += blocks[range.first + i].*size;
    return sum;
  }
};

}  // namespace worldcook

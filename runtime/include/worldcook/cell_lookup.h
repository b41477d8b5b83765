// Which cells a shape reaches. It needs only an index, so tools can use it without a streamer.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "worldcook/cell_index.h"
#include "worldcook/layer_states.h"

namespace worldcook {

/// A sphere, or a sector of one, in world space. One that holds a NaN touches nothing.
struct Shape {
  Vec3 centre;
  double radius = 0;     ///< May be infinite. A cell exactly this far away is not touched.
  Vec3 axis{1, 0, 0};    ///< Of unit length.
  double angle = 360;    ///< The full opening.
  bool force2D = false;  ///< Ignore height, even on a 3D grid.
};

/// The rule that CellLookup answers quickly, for one spatial cell. A sector may touch cells just beside it.
bool touches(const CellIndex& index, const Cell& cell, const Shape& shape);

struct WantedCell {
  std::uint32_t cell = 0;
  StreamingState state = StreamingState::Unloaded;
  bool operator==(const WantedCell&) const = default;
};

class SquareTable;

/// Cells are positions in CellIndex::cells. The index must outlive this. Any number of threads may query at once.
/// A query costs in proportion to what it finds, whatever the size of the world, and allocates only to grow `cells`.
class CellLookup {
 public:
  explicit CellLookup(const CellIndex& index);
  CellLookup(CellLookup&&) noexcept;
  ~CellLookup();

  /// Appends each spatial cell of the grid that the shape touches, once.
  void appendTouched(std::uint32_t grid, const Shape& shape, std::vector<std::uint32_t>& cells) const;
  /// Appends what a source with this shape and target state asks for: the touched cells whose layers want them and,
  /// where the grid snaps to lower levels, those above the activated ones. A cell may appear more than once.
  void appendWanted(std::uint32_t grid, const Shape& shape, StreamingState target, const LayerStates& layers,
                    std::vector<std::uint32_t>& cells) const;
  /// Appends the cells that come in with this one while it is activated: those above it, where its grid snaps to lower
  /// levels.
  void appendCarried(const Cell& cell, std::vector<std::uint32_t>& cells) const;

  /// The cells that follow their layers alone.
  std::span<const std::uint32_t> nonSpatialCells() const { return nonSpatial_; }

  /// All that is in memory once a default source at `point` has finished streaming, in the order of the index.
  std::vector<WantedCell> wantedAt(Vec3 point, const LayerStates& layers) const;

 private:
  bool snaps(const Grid& grid) const {
    return index_->hash == HashKind::Spatial && !grid.aligned && grid.snapToLowerLevels;
  }

  const CellIndex* index_;
  std::vector<std::vector<SquareTable>> tables_;  ///< For each grid, one for each size of cell, smallest first.
  std::vector<std::uint32_t> nonSpatial_;
};

}  // namespace worldcook

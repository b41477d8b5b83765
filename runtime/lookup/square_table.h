#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/lookup/circle_scan.h"
#include "worldcook/cell_index.h"

namespace worldcook {

/// Cells of about one size, filed by the square that holds their centre.
///
/// Square (column, row) is in slot `(row * stride + column) mod slots`, and the cells are sorted by slot, so the
/// squares of a row that a circle crosses are one run of memory. Where the occupied area fits the slots, the stride is
/// its width and no two squares share a slot. In a sparse world the stride scatters the rows instead, and so the table
/// is never more than a few times the number of cells.
class SquareTable {
 public:
  /// The squares have the given side, and one has its corner at `origin`.
  SquareTable(const CellIndex& index, std::span<const std::uint32_t> cells, Vec3 origin, double side);

  double side() const { return side_; }
  /// Gives the scan every entry that its circle may touch, once.
  void addCandidates(CircleScan& scan) const;

 private:
  /// Maps positions along X or Y to squares.
  struct Axis {
    double origin = 0, squaresPerUnit = 0;
    double overhang = 0;  ///< In squares: the furthest that any bounds stick out of theirs.
    double first = Box::kFar, last = -Box::kFar;

    double toSquares(double position) const { return (position - origin) * squaresPerUnit; }
    std::int64_t add(double low, double high);
    std::pair<std::int64_t, std::int64_t> squaresWithin(double centre, double radius) const;
  };

  std::uint64_t slotOf(std::int64_t column, std::int64_t row) const {
    return (static_cast<std::uint64_t>(row) * stride_ + static_cast<std::uint64_t>(column)) & (slotCount_ - 1);
  }

  double side_;
  Axis x_, y_;
  std::uint64_t stride_ = 0, slotCount_ = 0;
  std::vector<std::uint32_t> slotStarts_;
  std::vector<TableEntry> entries_;
};

}  // namespace worldcook

#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace worldcook {

/// A cell as a SquareTable keeps it.
struct TableEntry {
  double minX, minY, maxX, maxY;
  std::uint32_t cell;
  std::uint32_t row;  ///< The low bits of its square's row, which tell rows that share slots apart.
};

/// Tests runs of entries against a circle. In a large world nearly every run misses the processor's cache, twice, so
/// runs are gathered first and then fetched all together.
class CircleScan {
 public:
  struct Run {
    const TableEntry* entries;
    const std::uint32_t *first, *last;  ///< Where its start and end in `entries` are stored.
    std::uint32_t row, rowMask;         ///< Entries of other rows are passed over. A mask of 0 takes every row.
  };

  /// Appends to `cells` those whose bounds, seen from above, are nearer to (x, y) than `radius`.
  CircleScan(double x, double y, double radius, std::vector<std::uint32_t>& cells)
      : x(x), y(y), radius(radius), cells_(cells) {}

  void add(const Run& run) {
    if (runCount_ == runs_.size()) flush();
    __builtin_prefetch(run.first);
    __builtin_prefetch(run.last);
    runs_[runCount_++] = run;
  }
  /// Call after the last run.
  void flush();

  const double x, y, radius;

 private:
  std::vector<std::uint32_t>& cells_;
  std::array<Run, 48> runs_;
  std::size_t runCount_ = 0;
};

}  // namespace worldcook

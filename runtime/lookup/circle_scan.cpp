#include "runtime/lookup/circle_scan.h"

#include <span>

#include "formats/core/measures.h"

namespace worldcook {
namespace {

constexpr std::size_t kCacheLine = 64;
constexpr std::size_t kLinesFetchedAhead = 6;  // The processor keeps up with a longer run by itself.

}  // namespace

void CircleScan::flush() {
  const std::span runs(runs_.data(), runCount_);
  runCount_ = 0;
  for (const Run& run : runs) {
    const auto* bytes = reinterpret_cast<const char*>(run.entries + *run.first);
    const std::size_t size = (*run.last - *run.first) * sizeof(TableEntry);
    for (std::size_t line = 0; line < kLinesFetchedAhead; ++line) {
      __builtin_prefetch(bytes + std::min(line * kCacheLine, size));
    }
  }

  // Hits and misses alternate unpredictably, so every candidate is written and only hits are counted.
  std::array<std::uint32_t, 128> found;
  std::size_t count = 0;
  const double centreX = x, centreY = y, radiusSquared = radius * radius;
  for (const Run run : runs) {
    for (const TableEntry& entry : std::span(run.entries + *run.first, run.entries + *run.last)) {
      const double dx = nearestIn(entry.minX, entry.maxX, centreX) - centreX;
      const double dy = nearestIn(entry.minY, entry.maxY, centreY) - centreY;
      found[count] = entry.cell;
      count += (dx * dx + dy * dy < radiusSquared) & (((entry.row ^ run.row) & run.rowMask) == 0);
      if (count == found.size()) {
        cells_.insert(cells_.end(), found.begin(), found.end());
        count = 0;
      }
    }
  }
  cells_.insert(cells_.end(), found.begin(), found.begin() + count);
}

}  // namespace worldcook

// What a source reaches from each point of a raster, so that the page can weigh any place and knows no streaming rule.
#pragma once

#include <span>

#include "formats/core/lists.h"
#include "worldcook/cell_index.h"

namespace worldcook {

/// Evenly spaced coordinates.
struct SampleRun {
  double first = 0;
  std::uint32_t count = 1;
};

/// Positions in whole centimetres, row by row. Wide empty stretches are left out, so a stray actor costs no detail.
struct Samples {
  double step = 1;
  std::vector<SampleRun> columnRuns, rowRuns;
  std::vector<double> xs, ys;
  std::vector<double> heights;  ///< For each sample, that of the nearest content. Empty if height plays no part.

  std::size_t size() const { return xs.size() * ys.size(); }
  Vec3 operator[](std::size_t i) const {
    return {xs[i % xs.size()], ys[i / xs.size()], heights.empty() ? 0 : heights[i]};
  }
};

/// Covers the spatial cells of all these worlds. The first gives the heights.
Samples chooseSamples(std::span<const CellIndex* const> worlds);

/// A cell that is resident while its own layers want it, and those of `layerSet` do too.
struct Reached {
  std::uint32_t cell = 0, layerSet = 0;
  auto operator<=>(const Reached&) const = default;
};

struct SampledReach {
  std::vector<Reached> entries;
  /// For each sample, the entries that begin or cease to hold there. Each row starts with none.
  Lists changes;
};

/// Cells that are not spatial are left out.
SampledReach sampleReach(const CellIndex& index, const Samples& samples);

}  // namespace worldcook

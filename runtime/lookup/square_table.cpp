#include "runtime/lookup/square_table.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace worldcook {
namespace {

constexpr double kLastSquare = 0x1p52;
constexpr double kRoundingSlack = 0x1p-48;
constexpr std::uint64_t kScatteringStride = 0x9E3779B97F4A7C15;

// std::floor is a library call on the baseline x86-64.
std::int64_t floorToInteger(double value) {
  const auto truncated = static_cast<std::int64_t>(value);
  return truncated - (static_cast<double>(truncated) > value);
}

}  // namespace

std::int64_t SquareTable::Axis::add(double low, double high) {
  const double from = toSquares(low), to = toSquares(high), middle = (from + to) / 2;
  const double square = std::abs(middle) < kLastSquare ? std::floor(middle) : 0;
  overhang = std::max(overhang, std::max(square - from, to - square - 1) + (std::abs(square) + 1) * kRoundingSlack);
  first = std::min(first, square);
  last = std::max(last, square);
  return static_cast<std::int64_t>(square);
}

std::pair<std::int64_t, std::int64_t> SquareTable::Axis::squaresWithin(double centre, double radius) const {
  const double reach = radius * (1 + kRoundingSlack);
  const double from = std::max(first, toSquares(centre - reach) - overhang);
  const double to = std::min(last, toSquares(centre + reach) + overhang);
  return {floorToInteger(std::min(from, last + 1)), floorToInteger(std::max(to, first - 1))};
}

SquareTable::SquareTable(const CellIndex& index, std::span<const std::uint32_t> cells, Vec3 origin, double side)
    : side_(side), x_{origin.x, 1 / side}, y_{origin.y, 1 / side}, slotCount_(std::bit_ceil(2 * cells.size())) {
  std::vector<std::pair<std::int64_t, std::int64_t>> squares;
  squares.reserve(cells.size());
  for (const std::uint32_t cell : cells) {
    const Box& bounds = index.cells[cell].bounds;
    squares.emplace_back(x_.add(bounds.min.x, bounds.max.x), y_.add(bounds.min.y, bounds.max.y));
  }
  const double width = x_.last - x_.first + 1, height = y_.last - y_.first + 1;
  stride_ = width * height <= static_cast<double>(slotCount_) ? static_cast<std::uint64_t>(width) : kScatteringStride;

  // A counting sort, which leaves each slot's count turned into its start.
  slotStarts_.resize(slotCount_ + 1);
  for (const auto& [column, row] : squares) ++slotStarts_[slotOf(column, row)];
  std::partial_sum(slotStarts_.begin(), slotStarts_.end(), slotStarts_.begin());
  entries_.resize(cells.size());
  for (std::size_t i = cells.size(); i-- > 0;) {
    const auto [column, row] = squares[i];
    const Box& bounds = index.cells[cells[i]].bounds;
    entries_[--slotStarts_[slotOf(column, row)]] = {bounds.min.x, bounds.min.y, bounds.max.x,
                                                    bounds.max.y, cells[i],     static_cast<std::uint32_t>(row)};
  }
}

void SquareTable::addCandidates(CircleScan& scan) const {
  const auto [firstColumn, lastColumn] = x_.squaresWithin(scan.x, scan.radius);
  const auto [firstRow, lastRow] = y_.squaresWithin(scan.y, scan.radius);
  if (firstColumn > lastColumn || firstRow > lastRow) return;
  const auto columns = static_cast<std::uint64_t>(lastColumn - firstColumn + 1);
  const auto rows = static_cast<std::uint64_t>(lastRow - firstRow + 1);
  const auto addSlots = [&](std::uint64_t from, std::uint64_t to, std::int64_t row, std::uint32_t rowMask) {
    scan.add({entries_.data(), &slotStarts_[from], &slotStarts_[to], static_cast<std::uint32_t>(row), rowMask});
  };

  if (columns >= entries_.size() || rows >= entries_.size() || columns * rows >= entries_.size()) {
    return addSlots(0, slotCount_, 0, 0);
  }
  for (std::int64_t row = firstRow; row <= lastRow; ++row) {
    const std::uint64_t start = slotOf(firstColumn, row), end = start + columns;
    addSlots(start, std::min(end, slotCount_), row, UINT32_MAX);
    if (end > slotCount_) addSlots(0, end - slotCount_, row, UINT32_MAX);
  }
}

}  // namespace worldcook

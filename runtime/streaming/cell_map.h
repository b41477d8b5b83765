#pragma once

#include <vector>

#include "worldcook/streaming_listener.h"

namespace worldcook {

/// Values for a few of a world's cells, side by side in memory. Adding or erasing one moves others.
/// `Value` starts with a member `CellId cell`.
template <class Value>
class CellMap {
 public:
  explicit CellMap(std::size_t cellCount) : positions_(cellCount, kAbsent) {}

  Value* find(CellId cell) { return positions_[cell] == kAbsent ? nullptr : &values_[positions_[cell]]; }
  const Value* find(CellId cell) const { return positions_[cell] == kAbsent ? nullptr : &values_[positions_[cell]]; }

  Value& findOrAdd(CellId cell) {
    if (positions_[cell] == kAbsent) {
      positions_[cell] = static_cast<std::uint32_t>(values_.size());
      values_.push_back({cell});
    }
    return values_[positions_[cell]];
  }

  void erase(CellId cell) {
    const std::uint32_t position = positions_[cell];
    positions_[values_.back().cell] = position;
    positions_[cell] = kAbsent;
    std::swap(values_[position], values_.back());
    values_.pop_back();
  }

  template <class Predicate>
  void eraseIf(Predicate erased) {
    for (std::size_t i = values_.size(); i-- > 0;) {
      if (erased(values_[i])) erase(values_[i].cell);
    }
  }

  auto begin() { return values_.begin(); }
  auto end() { return values_.end(); }
  auto begin() const { return values_.begin(); }
  auto end() const { return values_.end(); }

 private:
  static constexpr std::uint32_t kAbsent = UINT32_MAX;

  std::vector<std::uint32_t> positions_;
  std::vector<Value> values_;
};

}  // namespace worldcook

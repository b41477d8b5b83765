#pragma once

#include <list>
#include <unordered_map>

#include "runtime/loading/cell_contents.h"

namespace worldcook {

/// Released cells, kept in case they are wanted again. Each is charged in full for the levels that it shares.
class CellCache {
 public:
  void add(CellId cell, std::unique_ptr<CellContents> contents);
  bool holds(CellId cell) const { return positions_.contains(cell); }
  /// Null if the cell is not here.
  std::unique_ptr<CellContents> take(CellId cell);
  /// Drops the cells that were released longest ago.
  void trimTo(std::uint64_t bytes);
  std::uint64_t bytes() const { return bytes_; }

 private:
  struct Entry {
    CellId cell;
    std::uint64_t bytes;
    std::unique_ptr<CellContents> contents;
  };

  std::list<Entry> oldestFirst_;
  std::unordered_map<CellId, std::list<Entry>::iterator> positions_;
  std::uint64_t bytes_ = 0;
};

}  // namespace worldcook

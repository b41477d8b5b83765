#include "runtime/loading/cell_cache.h"

namespace worldcook {

void CellCache::add(CellId cell, std::unique_ptr<CellContents> contents) {
  std::uint64_t bytes = sizeof(CellContents) + contents->own.bytes();
  for (const auto& level : contents->levels) bytes += level->bytes();
  bytes_ += bytes;
  positions_[cell] = oldestFirst_.insert(oldestFirst_.end(), {cell, bytes, std::move(contents)});
}

std::unique_ptr<CellContents> CellCache::take(CellId cell) {
  const auto found = positions_.find(cell);
  if (found == positions_.end()) return nullptr;
  std::unique_ptr<CellContents> contents = std::move(found->second->contents);
  bytes_ -= found->second->bytes;
  oldestFirst_.erase(found->second);
  positions_.erase(found);
  return contents;
}

void CellCache::trimTo(std::uint64_t bytes) {
  while (bytes_ > bytes) take(oldestFirst_.front().cell);
}

}  // namespace worldcook

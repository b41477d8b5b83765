#include "runtime/streaming/resource_counts.h"

namespace worldcook {

void ResourceCounts::add(const CellContents& contents) {
  ++cells_;
  bytes_ += contents.own.bytes();
  for (const auto& level : contents.levels) {
    if (++levelUses_[level.get()] == 1) bytes_ += level->bytes();
  }
  peakBytes_ = std::max(peakBytes_, bytes_);

  for (const std::string_view asset : contents.assets) {
    if (const auto known = assetUses_.find(asset); known != assetUses_.end()) {
      ++known->second;
    } else {
      assetUses_.emplace(asset, 1);
      listener_.assetNeeded(asset);
    }
  }
}

void ResourceCounts::remove(const CellContents& contents) {
  --cells_;
  bytes_ -= contents.own.bytes();
  for (const auto& level : contents.levels) {
    if (--levelUses_[level.get()] > 0) continue;
    levelUses_.erase(level.get());
    bytes_ -= level->bytes();
  }

  for (const std::string_view asset : contents.assets) {
    const auto known = assetUses_.find(asset);
    if (--known->second > 0) continue;
    assetUses_.erase(known);
    listener_.assetReleased(asset);
  }
}

void ResourceCounts::report(StreamingStats& stats) const {
  stats.residentBytes = bytes_;
  stats.peakResidentBytes = peakBytes_;
  stats.residentCells = cells_;
}

}  // namespace worldcook

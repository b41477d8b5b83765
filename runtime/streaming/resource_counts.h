#pragma once

#include <string>
#include <unordered_map>

#include "runtime/loading/cell_contents.h"
#include "worldcook/streamer.h"

namespace worldcook {

/// Counts the bytes that loaded cells hold, and the cells that use each asset.
class ResourceCounts {
 public:
  explicit ResourceCounts(StreamingListener& listener) : listener_(listener) {}

  void add(const CellContents& contents);
  void remove(const CellContents& contents);
  void report(StreamingStats& stats) const;

 private:
  struct HashText : std::hash<std::string_view> {
    using is_transparent = void;
  };

  StreamingListener& listener_;
  std::unordered_map<std::string, std::uint64_t, HashText, std::equal_to<>> assetUses_;
  std::unordered_map<const ActorSet*, std::uint32_t> levelUses_;
  std::uint64_t bytes_ = 0, peakBytes_ = 0;
  std::uint32_t cells_ = 0;
};

}  // namespace worldcook

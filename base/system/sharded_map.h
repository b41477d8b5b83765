#pragma once

#include <absl/container/node_hash_map.h>

#include <array>
#include <mutex>
#include <string>
#include <string_view>

#include "formats/core/hash.h"

namespace worldcook {

/// A map that all threads add to at once. Entries stay where they are, and guard their own content.
template <class Value>
class ShardedMap {
 public:
  using Entry = std::pair<const std::string, Value>;

  /// Adds the entry if there is none.
  Entry& operator[](std::string_view key) {
    Shard& shard = shards_[hash64(key) % shards_.size()];
    const std::lock_guard lock(shard.mutex);
    return *shard.entries.try_emplace(absl::string_view(key.data(), key.size())).first;
  }

 private:
  struct alignas(64) Shard {
    std::mutex mutex;
    absl::node_hash_map<std::string, Value> entries;
  };
  std::array<Shard, 64> shards_;
};

}  // namespace worldcook

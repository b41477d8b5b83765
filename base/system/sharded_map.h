#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <deque>
#include <memory_resource>
#include <mutex>

#include "formats/core/hash.h"
#include "formats/core/strings.h"

namespace worldcook {

/// A map from text that all threads add to at once. Entries stay where they are, and guard their own content.
template <class Value>
class ShardedMap {
 public:
  struct Entry {
    ZString key;
    Value value{};
  };

  /// Adds the entry if there is none.
  Entry& operator[](std::string_view key) {
    HashedText hashed(key);
    Shard& shard = shards_[hashed.hash >> (64 - kShardBits)];
    const std::lock_guard lock(shard.mutex);
    if (const auto found = shard.index.find(hashed); found != shard.index.end()) return *found->second;
    char* copy = static_cast<char*>(shard.memory.allocate(key.size() + 1, 1));
    copy[key.copy(copy, key.size())] = '\0';
    Entry& entry = shard.entries.emplace_back();
    hashed.text = entry.key = {copy, key.size()};
    shard.index.emplace(hashed, &entry);
    return entry;
  }

 private:
  static constexpr int kShardBits = 5;
  struct alignas(64) Shard {
    std::mutex mutex;
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::deque<Entry> entries{&memory};
    absl::flat_hash_map<HashedText, Entry*, HashedText::Hash> index;
  };
  std::array<Shard, 1 << kShardBits> shards_;
};

}  // namespace worldcook

// The index that finds actors by label, name, guid or file. Four SQL indexes would double the time that a cook spends
// in SQLite, so this is a hash table with one row for each bucket: pairs of a u32 key and a u32 actor id.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "formats/database/tables/rows.h"
#include "worldcook/guid.h"

namespace worldcook {

struct LookupEntry {
  std::uint32_t key = 0, actor = 0;
};

/// For a label, a name, or a file's name without its folders. Case does not matter.
std::uint32_t lookupKey(std::string_view text);
std::uint32_t lookupKey(const Guid& guid);

/// Groups the entries by bucket, in place, and gives rows that borrow them.
RowBatch makeLookupRows(std::vector<LookupEntry>& entries);

/// The ids of the actors that may have this key. Keys can collide, so check each one's row.
std::vector<std::int64_t> findCandidates(Connection& connection, std::uint32_t key);

}  // namespace worldcook

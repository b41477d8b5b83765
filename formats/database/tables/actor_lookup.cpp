#include "formats/database/tables/actor_lookup.h"

#include <array>
#include <numeric>

#include "formats/core/bytes.h"
#include "formats/core/hash.h"
#include "formats/core/names.h"

namespace worldcook {
namespace {

constexpr std::size_t kEntriesPerBucket = 4096;

std::size_t bucketOf(std::uint32_t key, std::uint64_t bucketCount) {
  return key * bucketCount >> 32;
}

}  // namespace

std::uint32_t lookupKey(std::string_view text) {
  // The end of a long name tells it apart, and a fixed buffer lets the compiler fold many letters at once.
  std::array<char, 64> end{};
  text.substr(text.size() - std::min(text.size(), end.size())).copy(end.data(), end.size());
  for (char& c : end) c = foldLetter(c);
  return static_cast<std::uint32_t>(hash64(bytesOf(end)));
}

std::uint32_t lookupKey(const Guid& guid) {
  return static_cast<std::uint32_t>(hash64(bytesOf(guid)));
}

RowBatch makeLookupRows(std::vector<LookupEntry>& entries) {
  const std::size_t bucketCount = entries.size() / kEntriesPerBucket + 1;
  std::vector<std::size_t> next(bucketCount);
  for (const LookupEntry& entry : entries) ++next[bucketOf(entry.key, bucketCount)];
  std::exclusive_scan(next.begin(), next.end(), next.begin(), std::size_t{0});
  std::vector<LookupEntry> grouped(entries.size());
  for (const LookupEntry& entry : entries) grouped[next[bucketOf(entry.key, bucketCount)]++] = entry;
  entries = std::move(grouped);

  RowBatch rows(Table::Lookup);
  for (std::size_t bucket = 0, begin = 0; bucket < bucketCount; begin = next[bucket++]) {
    const auto* bytes = reinterpret_cast<const char*>(entries.data() + begin);
    rows.add(bucket, SqlValue::blob({bytes, (next[bucket] - begin) * sizeof(LookupEntry)}));
  }
  return rows;
}

std::vector<std::int64_t> findCandidates(Connection& connection, std::uint32_t key) {
  Statement bucket =
      connection.prepare("SELECT data FROM lookup_rows WHERE id = (? * (SELECT max(id) + 1 FROM lookup_rows)) >> 32");
  std::vector<std::int64_t> actors;
  if (!bucket.bind({key}).step()) return actors;
  for (ByteReader in(bucket.text(0)); in.remaining() != 0;) {
    const auto entry = in.read<LookupEntry>();
    if (entry.key == key && (actors.empty() || actors.back() != entry.actor)) actors.push_back(entry.actor);
  }
  return actors;
}

}  // namespace worldcook

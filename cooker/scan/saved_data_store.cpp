#include "cooker/scan/saved_data_store.h"

namespace worldcook {
namespace {

constexpr std::int64_t kBytesPerActor = 640;
// Past this, touching new memory costs more than the system calls that holding the file would save.
constexpr std::uint64_t kLargestHeldFile = 32 << 10;
// Less than an actor's record, and not worth two system calls.
constexpr std::uint64_t kAlwaysHeld = 128;
// Threads take the budget in portions, so that they seldom share a counter.
constexpr std::int64_t kPortion = 64 << 10;

}  // namespace

void SavedDataStore::expectActors(std::size_t count) {
  budget_ -= static_cast<std::int64_t>(count) * kBytesPerActor;
}

char* SavedDataStore::allocate(std::uint64_t size) {
  ThreadState& mine = threads_.local();
  const auto needed = static_cast<std::int64_t>(size);
  if (mine.allowance < needed && size > kAlwaysHeld) {
    const std::int64_t portion = std::max(needed - mine.allowance, kPortion);
    if (budget_.load(std::memory_order_relaxed) < portion) return nullptr;
    budget_ -= portion;
    mine.allowance += portion;
  }
  mine.allowance -= needed;
  return mine.arena.allocate(size);
}

char* SavedDataStore::holdFile(std::uint64_t size) {
  return size > 0 && size <= kLargestHeldFile ? allocate(size) : nullptr;
}

SavedData SavedDataStore::keep(std::string_view bytes) {
  SavedData data{hash64(bytes), static_cast<std::uint32_t>(bytes.size())};
  if (bytes.empty() || !output_) return data;
  if (char* memory = allocate(bytes.size())) {
    bytes.copy(memory, bytes.size());
    data.held = memory;
  } else {
    std::call_once(spillMade_, [&] { spill_.emplace(*output_); });
    data.spillOffset = spilled_.fetch_add(bytes.size());
    spill_->file().write(bytes, data.spillOffset);
  }
  return data;
}

void SavedDataStore::release() {
  std::vector<Arena*> arenas;
  threads_.forEach([&](ThreadState& thread) { arenas.push_back(&thread.arena); });
  parallelFor(arenas.size(), 1, [&](std::size_t i) { arenas[i]->release(); });
}

bool SavedDataStore::copy(const SavedData& data, char* destination) const {
  if (data.held) std::memcpy(destination, data.held, data.size);
  return data.held || data.size == 0 ||
         (data.spillOffset != SavedData::kNotSpilled &&
          spill_->file().read(destination, data.size, data.spillOffset) == data.size);
}

}  // namespace worldcook

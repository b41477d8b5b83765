#include "cooker/model/payload_store.h"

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

void PayloadStore::expectActors(std::size_t count) {
  budget_ -= static_cast<std::int64_t>(count) * kBytesPerActor;
}

char* PayloadStore::allocate(std::uint64_t size) {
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

char* PayloadStore::holdFile(std::uint64_t size) {
  return size > 0 && size <= kLargestHeldFile ? allocate(size) : nullptr;
}

Payload PayloadStore::keep(std::string_view bytes) {
  Payload payload{hash64(bytes), static_cast<std::uint32_t>(bytes.size())};
  if (bytes.empty() || !output_) return payload;
  if (char* held = allocate(bytes.size())) {
    bytes.copy(held, bytes.size());
    payload.held = held;
  } else {
    std::call_once(spillMade_, [&] { spill_.emplace(*output_); });
    payload.spillOffset = spilled_.fetch_add(bytes.size());
    spill_->file().write(bytes, payload.spillOffset);
  }
  return payload;
}

void PayloadStore::release() {
  std::vector<Arena*> arenas;
  threads_.forEach([&](ThreadState& thread) { arenas.push_back(&thread.arena); });
  parallelFor(arenas.size(), 1, [&](std::size_t i) { arenas[i]->release(); });
}

bool PayloadStore::copy(const Payload& payload, char* destination) const {
  if (payload.held) std::memcpy(destination, payload.held, payload.size);
  return payload.held || payload.size == 0 ||
         (payload.spillOffset != Payload::kNotSpilled &&
          spill_->file().read(destination, payload.size, payload.spillOffset) == payload.size);
}

}  // namespace worldcook

// Threads. oneTBB takes long to compile, so only parallel.cpp includes it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <vector>

namespace worldcook {

/// Runs `work` with that many threads, or with all cores for 0. Outside it, all cores are used.
void runWithThreads(int threads, const std::function<void()>& work);
std::size_t threadCount();
/// Below threadCount().
std::size_t threadIndex();

/// Calls `body(begin, end)` for pieces of at most `grain` items that together make 0 to `count`. A thread that waits
/// in here runs no outside work, so the caller may hold a lock or its thread's scratch.
void parallelRanges(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& body);

template <class Body>
void parallelFor(std::size_t count, std::size_t grain, const Body& body) {
  parallelRanges(count, grain, [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) body(i);
  });
}

/// For jobs of very different sizes that use threads themselves: a thread with no job left helps with the others'. The
/// caller may hold no lock.
void parallelJobs(std::size_t count, const std::function<void(std::size_t)>& job);

inline void parallelInvoke(std::initializer_list<std::function<void()>> tasks) {
  parallelFor(tasks.size(), 1, [&](std::size_t i) { tasks.begin()[i](); });
}

/// Calls `prepare(i)` on any thread, then `consume(i)` one at a time and in order. At most `window` items are between
/// the two, so `i % window` can pick a reusable slot.
void orderedPipeline(std::size_t count, std::size_t window, const std::function<void(std::size_t)>& prepare,
                     const std::function<void(std::size_t)>& consume);

/// One value for each thread, on a cache line of its own.
template <class T>
class PerThread {
 public:
  T& local() { return slots_[threadIndex()].value; }
  template <class Visit>
  void forEach(const Visit& visit) {
    for (Slot& slot : slots_) visit(slot.value);
  }

  template <class Visit>
  void forEach(const Visit& visit) const {
    for (const Slot& slot : slots_) visit(slot.value);
  }

 private:
  struct alignas(64) Slot {
    T value{};
  };
  std::vector<Slot> slots_ = std::vector<Slot>(threadCount());
};

/// Sorts items whose order starts with a 32-bit `lead` that is spread evenly, as a hash or a guid's first word is.
template <class T, class Lead, class Less>
void sortByLead(std::vector<T>& items, const Lead& lead, const Less& less) {
  const std::uint64_t bucketCount = items.size() / 256 + 1;
  const auto bucketOf = [&](const T& item) { return lead(item) * bucketCount >> 32; };
  std::vector<std::size_t> ends(bucketCount);
  for (const T& item : items) ++ends[bucketOf(item)];
  std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::size_t{0});
  std::vector<T> sorted(items.size());
  for (const T& item : items) sorted[ends[bucketOf(item)]++] = item;
  parallelFor(bucketCount, 8, [&](std::size_t bucket) {
    std::sort(sorted.begin() + (bucket == 0 ? 0 : ends[bucket - 1]), sorted.begin() + ends[bucket], less);
  });
  items = std::move(sorted);
}

}  // namespace worldcook

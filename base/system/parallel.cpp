#include "base/system/parallel.h"

#include <absl/cleanup/cleanup.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#ifdef WORLDCOOK_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>

// The library's own atomics are invisible to the sanitizer, so its calls to memcmp and delete would look like races.
extern "C" [[gnu::visibility("default")]] const char* __tsan_default_suppressions() {
  return "called_from_lib:libtbb.so\n";
}
#endif

#include <array>

namespace worldcook {
namespace {

/// Tells ThreadSanitizer that what a thread did before release() happens before what another does after acquire().
struct Handover {
#ifdef WORLDCOOK_THREAD_SANITIZER
  void release() {
    __tsan_release(this);
  }
  void acquire() {
    __tsan_acquire(this);
  }
#else
  void release() {}
  void acquire() {}
#endif
};

/// Tasks come after the start of their parallel section, and before its end, and are in no other order.
class ParallelSection {
 public:
  ParallelSection() { start_.release(); }
  ParallelSection(const ParallelSection&) = delete;
  ~ParallelSection() { end_.acquire(); }

  template <class Task>
  void run(const Task& task) {
    // One thread may leave its index, and with it its PerThread values, to another.
    static std::array<Handover, 1024> byIndex;
    Handover& index = byIndex[threadIndex() % byIndex.size()];
    start_.acquire();
    index.acquire();
    const absl::Cleanup done = [&] { index.release(), end_.release(); };
    task();
  }

 private:
  Handover start_, end_;
};

}  // namespace

void runWithThreads(int threads, const std::function<void()>& work) {
  if (threads == 0) threads = tbb::this_task_arena::max_concurrency();
  // Without this, an arena gets no more threads than there are cores, and slow disks want more.
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, static_cast<std::size_t>(threads));
  tbb::task_arena(threads).execute(work);
}

std::size_t threadCount() {
  return static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
}

std::size_t threadIndex() {
  return static_cast<std::size_t>(std::max(0, tbb::this_task_arena::current_thread_index()));
}

void parallelRanges(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& body) {
  if (count <= grain) return body(0, count);
  ParallelSection section;
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(
        tbb::blocked_range<std::size_t>(0, count, grain),
        [&](const auto& range) { section.run([&] { body(range.begin(), range.end()); }); }, tbb::simple_partitioner());
  });
}

void parallelJobs(std::size_t count, const std::function<void(std::size_t)>& job) {
  ParallelSection section;
  tbb::parallel_for(
      std::size_t{0}, count, [&](std::size_t i) { section.run([&] { job(i); }); }, tbb::simple_partitioner());
}

void orderedPipeline(std::size_t count, std::size_t window, const std::function<void(std::size_t)>& prepare,
                     const std::function<void(std::size_t)>& consume) {
  ParallelSection section;
  std::vector<Handover> slots(window);
  Handover consumer;
  std::size_t next = 0;
  const auto number = [&](tbb::flow_control& flow) {
    if (next == count) flow.stop();
    return next++;
  };
  const auto prepared = [&](std::size_t item) {
    slots[item % window].acquire();
    section.run([&] { prepare(item); });
    slots[item % window].release();
    return item;
  };
  const auto consumed = [&](std::size_t item) {
    slots[item % window].acquire(), consumer.acquire();
    section.run([&] { consume(item); });
    slots[item % window].release(), consumer.release();
  };
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_pipeline(window,
                           tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, number) &
                               tbb::make_filter<std::size_t, std::size_t>(tbb::filter_mode::parallel, prepared) &
                               tbb::make_filter<std::size_t, void>(tbb::filter_mode::serial_in_order, consumed));
  });
}

}  // namespace worldcook

#include "cooker/system/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

namespace worldcook {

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
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(
        tbb::blocked_range<std::size_t>(0, count, grain), [&](const auto& range) { body(range.begin(), range.end()); },
        tbb::simple_partitioner());
  });
}

void orderedPipeline(std::size_t count, std::size_t window, const std::function<void(std::size_t)>& prepare,
                     const std::function<void(std::size_t)>& consume) {
  std::size_t next = 0;
  const auto number = [&](tbb::flow_control& flow) {
    if (next == count) flow.stop();
    return next++;
  };
  const auto prepared = [&](std::size_t item) {
    prepare(item);
    return item;
  };
  tbb::parallel_pipeline(window, tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, number) &
                                     tbb::make_filter<std::size_t, std::size_t>(tbb::filter_mode::parallel, prepared) &
                                     tbb::make_filter<std::size_t, void>(tbb::filter_mode::serial_in_order, consume));
}

}  // namespace worldcook

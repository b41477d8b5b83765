#pragma once

#include <atomic>
#include <memory>
#include <thread>
#include <vector>

#include "worldcook/streamer_options.h"

namespace worldcook {

/// Work for another thread. Its owner may look at what `run` writes only after JobQueue::collect has given it back.
struct Job {
  enum class Stage : std::uint8_t { Waiting, Running, Ran, Over };

  virtual ~Job() = default;
  /// Gives the bytes that it read.
  virtual std::uint64_t run() noexcept = 0;

  std::atomic<bool> cancelled = false;  ///< A running job should look at this now and then.
  Stage stage = Stage::Waiting;         ///< The queue's own.
};

/// Runs jobs on the host's task system, or on a thread of its own. A task takes whichever job is first when it starts,
/// so jobs can be reordered and withdrawn with no help from the host. For one owning thread.
class JobQueue {
 public:
  using Jobs = std::vector<std::shared_ptr<Job>>;

  explicit JobQueue(SubmitFunction submit);
  JobQueue(const JobQueue&) = delete;
  ~JobQueue() { shutDown(); }

  void push(std::shared_ptr<Job> job);
  /// True if the job had not begun, and so will never run or be collected.
  bool withdraw(Job& job);
  void reorder(const std::function<bool(const Job&, const Job&)>& before);
  /// Appends the jobs that have finished since the last call.
  void collect(Jobs& finished);
  /// Returns once there is a job to collect, running one here if need be. One must be outstanding.
  void helpOrWait();
  /// Cancels all jobs, and waits for those that have begun.
  void shutDown();

 private:
  struct Shared;

  SubmitFunction submit_;
  std::shared_ptr<Shared> shared_;  ///< Tasks that the host runs late still hold this.
  std::thread thread_;
};

}  // namespace worldcook

#include "runtime/loading/job_queue.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>

namespace worldcook {

using Lock = std::unique_lock<std::mutex>;

struct JobQueue::Shared {
  std::mutex mutex;
  std::condition_variable jobWaiting, jobRan;
  std::deque<std::shared_ptr<Job>> waiting;  ///< Withdrawn jobs stay here until they come up.
  Jobs begun, finished;
  std::atomic<bool> anyFinished = false;  ///< Spares an idle frame the lock.
  bool closed = false;

  /// Runs the first waiting job, if there is one, with the lock released meanwhile.
  std::shared_ptr<Job> runNext(Lock& lock, std::uint64_t& bytesRead) {
    while (!waiting.empty() && waiting.front()->stage != Job::Stage::Waiting) waiting.pop_front();
    if (waiting.empty()) return nullptr;
    std::shared_ptr<Job> job = std::move(waiting.front());
    waiting.pop_front();
    job->stage = Job::Stage::Running;
    begun.push_back(job);
    lock.unlock();
    bytesRead = job->run();
    lock.lock();
    job->stage = Job::Stage::Ran;
    jobRan.notify_all();
    return job;
  }

  void deliver(std::shared_ptr<Job> job) {
    if (!job || job->stage != Job::Stage::Ran || closed) return;
    job->stage = Job::Stage::Over;
    std::erase(begun, job);
    finished.push_back(std::move(job));
    anyFinished = true;
  }

  void runAndDeliver(Lock& lock) {
    std::uint64_t bytesRead = 0;
    deliver(runNext(lock, bytesRead));
  }

  std::shared_ptr<Job> firstBegunAt(Job::Stage stage) const {
    const auto found = std::ranges::find(begun, stage, &Job::stage);
    return found == begun.end() ? nullptr : *found;
  }

  void serve() {
    Lock lock(mutex);
    while (!closed) {
      runAndDeliver(lock);
      jobWaiting.wait(lock, [this] { return closed || !waiting.empty(); });
    }
  }
};

JobQueue::JobQueue(SubmitFunction submit) : submit_(std::move(submit)), shared_(std::make_shared<Shared>()) {
  if (!submit_) thread_ = std::thread(&Shared::serve, shared_.get());
}

void JobQueue::push(std::shared_ptr<Job> job) {
  {
    const Lock lock(shared_->mutex);
    shared_->waiting.push_back(std::move(job));
  }
  if (!submit_) return shared_->jobWaiting.notify_one();

  // Weak, so that a task that the host keeps does not keep a cell's memory.
  const auto taken = std::make_shared<std::weak_ptr<Job>>();
  const auto read = [shared = shared_, taken] {
    Lock lock(shared->mutex);
    std::uint64_t bytesRead = 0;
    *taken = shared->runNext(lock, bytesRead);
    return bytesRead;
  };
  const auto deliver = [shared = shared_, taken] {
    const Lock lock(shared->mutex);
    shared->deliver(taken->lock());
  };
  submit_({read, deliver});
}

bool JobQueue::withdraw(Job& job) {
  const Lock lock(shared_->mutex);
  if (job.stage != Job::Stage::Waiting) return false;
  job.stage = Job::Stage::Over;
  return true;
}

void JobQueue::reorder(const std::function<bool(const Job&, const Job&)>& before) {
  const Lock lock(shared_->mutex);
  std::erase_if(shared_->waiting, [](const auto& job) { return job->stage != Job::Stage::Waiting; });
  std::ranges::sort(shared_->waiting, [&](const auto& a, const auto& b) { return before(*a, *b); });
}

void JobQueue::collect(Jobs& finished) {
  if (!shared_->anyFinished) return;
  const Lock lock(shared_->mutex);
  std::ranges::move(shared_->finished, std::back_inserter(finished));
  shared_->finished.clear();
  shared_->anyFinished = false;
}

void JobQueue::helpOrWait() {
  Lock lock(shared_->mutex);
  while (shared_->finished.empty()) {
    if (auto job = shared_->firstBegunAt(Job::Stage::Ran)) {
      shared_->deliver(std::move(job));
    } else if (!shared_->waiting.empty()) {
      shared_->runAndDeliver(lock);
    } else {
      shared_->jobRan.wait(lock);
    }
  }
}

void JobQueue::shutDown() {
  Jobs dropped;  // Destroyed here, not on whichever thread lets go of `shared_` last.
  Lock lock(shared_->mutex);
  shared_->closed = true;
  shared_->waiting.clear();
  for (const auto& job : shared_->begun) job->cancelled = true;
  shared_->jobWaiting.notify_all();
  shared_->jobRan.wait(lock, [this] { return !shared_->firstBegunAt(Job::Stage::Running); });
  dropped.swap(shared_->begun);
  std::ranges::move(shared_->finished, std::back_inserter(dropped));
  shared_->finished.clear();
  lock.unlock();
  if (thread_.joinable()) thread_.join();
}

}  // namespace worldcook

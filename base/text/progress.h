#pragma once

#include <atomic>
#include <chrono>
#include <iosfwd>
#include <mutex>
#include <string_view>

namespace worldcook {

/// One line on a terminal, which appears only once the work has taken a while. Any thread may report to it.
class Progress {
 public:
  /// With no terminal it shows nothing.
  explicit Progress(std::ostream* terminal) : terminal_(terminal) {}
  Progress(const Progress&) = delete;
  ~Progress();

  /// Starts counting anew. Not while another thread reports.
  void begin(std::string_view activity);
  void expect(std::size_t count) { total_ += count; }
  void advance(std::size_t count);

 private:
  using Clock = std::chrono::steady_clock;

  std::ostream* terminal_;
  std::string_view activity_;
  std::atomic<std::size_t> done_ = 0, total_ = 0;
  std::mutex mutex_;
  Clock::time_point nextDraw_ = Clock::now() + std::chrono::milliseconds(300);
  bool drawn_ = false;
};

}  // namespace worldcook

#include "base/text/progress.h"

#include <fmt/format.h>

#include <ostream>

namespace worldcook {
namespace {

constexpr std::string_view kClearLine = "\r\x1b[K";

}  // namespace

Progress::~Progress() {
  if (drawn_) *terminal_ << kClearLine << std::flush;
}

void Progress::begin(std::string_view activity) {
  activity_ = activity;
  done_ = total_ = 0;
}

void Progress::advance(std::size_t count) {
  if (!terminal_) return;
  const std::size_t done = done_ += count;
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock || Clock::now() < nextDraw_) return;
  nextDraw_ = Clock::now() + std::chrono::milliseconds(100);
  drawn_ = true;
  *terminal_ << fmt::format("{}{} {} of {}", kClearLine, activity_, fmt::group_digits(done),
                            fmt::group_digits(total_.load()))
             << std::flush;
}

}  // namespace worldcook

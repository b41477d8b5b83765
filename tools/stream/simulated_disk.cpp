#include "tools/stream/simulated_disk.h"

#include <algorithm>

namespace worldcook {

std::uint64_t SimulatedDisk::readAssets(std::uint64_t bytes) {
  if (bytes == 0) return assetReads_;
  queue_.push_back({{}, now_ + speed_.latency, bytes, true});
  return ++assetReads_;
}

std::uint64_t SimulatedDisk::advance(double seconds) {
  now_ += seconds;
  std::uint64_t delivered = 0;
  for (; !queue_.empty(); queue_.pop_front()) {
    Request& request = queue_.front();
    request.start = std::max(request.start, freeAt_);
    if (request.start > now_) break;
    if (!request.bytes) request.bytes = request.task.read();
    const std::uint64_t bytes = request.bytes.value_or(0);
    const double end = request.start + static_cast<double>(bytes) / speed_.bytesPerSecond;
    if (end > now_) break;
    freeAt_ = end;
    assetReadsEnded_ += request.isAssets;
    if (request.isAssets) continue;
    request.task.deliver();
    delivered += bytes;
  }
  return delivered;
}

double SimulatedDisk::waitFor(std::uint64_t bytes) {
  for (const Request& request : queue_) bytes += request.isAssets ? request.bytes.value_or(0) : 0;
  if (bytes == 0) return 0;
  const double start = queue_.empty() ? now_ + speed_.latency : queue_.front().start;
  const double waited = std::max(0.0, start + static_cast<double>(bytes) / speed_.bytesPerSecond - now_);
  std::erase_if(queue_, [](const Request& request) { return request.bytes.has_value(); });
  assetReadsEnded_ = assetReads_;
  freeAt_ = now_ += waited;
  return waited;
}

}  // namespace worldcook

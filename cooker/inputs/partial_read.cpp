#include "cooker/inputs/partial_read.h"

#include <algorithm>
#include <vector>

#include "formats/core/error.h"

namespace worldcook {

FileParts readEnds(const os::File& file, std::span<char> buffer) {
  const std::size_t size = buffer.size();
  if (size <= 2 * kHeadBytes) return {.bytes = {buffer.data(), file.read(buffer.data(), size)}};
  const auto read = [&file, buffer](std::size_t begin, std::size_t end) {
    if (begin < end && file.read(buffer.data() + begin, end - begin, begin) < end - begin)
      throw InputError("truncated while it was being read; cook again");
  };
  read(0, kHeadBytes);
  read(size - kTailBytes, size);
  const auto fetch = [read, buffer](std::string_view part) {
    const std::size_t begin = part.empty() ? 0 : part.data() - buffer.data();
    read(std::max(begin, std::size_t{kHeadBytes}), begin + part.size());
  };
  return {.bytes = {buffer.data(), size}, .fetch = fetch};
}

PartBuffer::PartBuffer(std::uint64_t size) {
  constexpr std::size_t kReusedBytes = 4 << 20;
  thread_local const auto reused = std::make_unique_for_overwrite<char[]>(kReusedBytes);
  if (size > kReusedBytes) own_ = std::make_unique_for_overwrite<char[]>(size);
  span = {own_ ? own_.get() : reused.get(), size};
}

}  // namespace worldcook

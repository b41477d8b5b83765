#include "formats/json/position.h"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <vector>

#include "formats/core/error.h"

namespace worldcook::json {
namespace {

constexpr std::size_t kStride = 1024;

std::atomic<std::uint64_t> generation;

/// The position of every kStride-th byte of one text, as far as anybody has asked.
struct Checkpoints {
  const char* text = nullptr;
  std::uint64_t generation = 0;
  std::vector<Position> positions;
};

Position advance(Position position, std::string_view over) {
  if (const std::size_t lastBreak = over.rfind('\n'); lastBreak != std::string_view::npos) {
    position = {position.line + static_cast<int>(std::ranges::count(over, '\n')), 1};
    over.remove_prefix(lastBreak + 1);
  }
  position.column += static_cast<int>(std::ranges::count_if(over, [](char c) { return (c & 0xC0) != 0x80; }));
  return position;
}

}  // namespace

Position positionOf(std::string_view text, std::string_view part) {
  text = wholeFile(text).part;
  const std::size_t offset = std::max(part.data(), text.data()) - text.data();
  const std::size_t index = offset / kStride;
  if (index == 0) return advance({}, text.substr(0, offset));

  thread_local Checkpoints known;
  if (known.text != text.data() || known.generation != generation) known = {text.data(), generation, {Position{}}};
  std::vector<Position>& positions = known.positions;
  while (positions.size() <= index)
    positions.push_back(advance(positions.back(), text.substr((positions.size() - 1) * kStride, kStride)));
  return advance(positions[index], text.substr(index * kStride, offset % kStride));
}

void forgetPositions() {
  ++generation;
}

Source wholeFile(std::string_view file) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  return {file, file.substr(file.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0)};
}

Position Source::positionAt(const char* at) const {
  return advance(positionOf(file, part), {part.data(), at});
}

void Source::fail(const char* at, const std::string& message) const {
  const Position position = positionAt(at);
  throw InputError(message, position.line, position.column);
}

}  // namespace worldcook::json

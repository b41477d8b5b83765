// Reading only the parts of a file that its parser looks at.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "base/system/os.h"
#include "formats/core/file_parts.h"

namespace worldcook {

struct FileParts {
  std::string_view bytes;
  Fetch fetch;
};

/// Reads the file's head and tail into a buffer of its size. The rest keeps whatever the buffer held until it is
/// fetched.
FileParts readEnds(const os::File& file, std::span<char> buffer);

/// Memory for readEnds(), for one file at a time on each thread. Pages that are never read cost nothing.
class PartBuffer {
 public:
  explicit PartBuffer(std::uint64_t size);

  std::span<char> span;

 private:
  std::unique_ptr<char[]> own_;
};

/// A parser of bytes and a Fetch, in the form that Inputs::parse() takes.
template <auto kParser>
auto parseParts(const os::File& file, std::uint64_t size) {
  const PartBuffer buffer(size);
  const FileParts parts = readEnds(file, buffer.span);
  return kParser(parts.bytes, parts.fetch);
}

}  // namespace worldcook

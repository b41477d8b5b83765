// Files of which only some parts have been read.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace worldcook {

/// How much of each end of such a file is always there.
constexpr std::size_t kHeadBytes = 16 << 10, kTailBytes = 64;

/// Reads a part of a file into its place among the file's bytes, for a reader that is about to look at it. An empty one
/// means that the whole file is there.
using Fetch = std::function<void(std::string_view part)>;

}  // namespace worldcook

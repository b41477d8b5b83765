#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace worldcook {

/// The edit distance, ignoring case. Anything above `limit` comes back as `limit + 1`, quickly.
std::size_t editDistance(std::string_view a, std::string_view b, std::size_t limit);

/// A suggestion looks at every name, so one list of mistakes gets no more than this many.
constexpr std::size_t kMostHints = 100;

/// `; did you mean "x"?` for the candidate nearest to a mistyped name, or nothing if none is near.
template <class Names>
std::string didYouMean(std::string_view name, const Names& candidates) {
  // A name that keeps none of the letters is no near miss.
  std::size_t best = std::min(name.size() / 3 + 2, name.size());
  std::string_view nearest;
  for (const std::string_view candidate : candidates) {
    const std::size_t distance = editDistance(name, candidate, best);
    if (distance < best || (distance == best && candidate < nearest)) best = distance, nearest = candidate;
  }
  return nearest.empty() ? "" : "; did you mean \"" + std::string(nearest) + "\"?";
}

}  // namespace worldcook

#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace worldcook {

/// Lists of numbers, end to end.
struct Lists {
  std::vector<std::uint32_t> starts{0};
  std::vector<std::uint32_t> items;

  std::size_t size() const { return starts.size() - 1; }
  std::span<const std::uint32_t> operator[](std::size_t i) const {
    return std::span(items).subspan(starts[i], starts[i + 1] - starts[i]);
  }
  void endList() { starts.push_back(static_cast<std::uint32_t>(items.size())); }
};

/// `count` lists, from pairs of a list and an item. Items keep their order.
inline Lists listsOf(std::size_t count, std::span<const std::pair<std::uint32_t, std::uint32_t>> pairs) {
  Lists lists{std::vector<std::uint32_t>(count + 1), std::vector<std::uint32_t>(pairs.size())};
  for (const auto& [list, item] : pairs) ++lists.starts[list];
  std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
  for (auto pair = pairs.rbegin(); pair != pairs.rend(); ++pair)
    lists.items[--lists.starts[pair->first]] = pair->second;
  return lists;
}

}  // namespace worldcook

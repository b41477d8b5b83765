#include "formats/level/suggest.h"

#include <numeric>
#include <vector>

#include "formats/core/names.h"

namespace worldcook {

std::size_t editDistance(std::string_view a, std::string_view b, std::size_t limit) {
  constexpr std::size_t kLongestName = 256;
  if (std::max(a.size(), b.size()) > std::min(std::min(a.size(), b.size()) + limit, kLongestName)) return limit + 1;
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replace = diagonal + (foldLetter(letter) != foldLetter(b[j - 1]));
      diagonal = row[j];
      row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
    }
    if (*std::min_element(row.begin(), row.end()) > limit) return limit + 1;
  }
  return std::min(row.back(), limit + 1);
}

}  // namespace worldcook

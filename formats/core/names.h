// Names match without regard to the case of A to Z, whatever the locale.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace worldcook {

inline char foldLetter(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

inline std::string foldCase(std::string_view name) {
  std::string folded(name);
  for (char& c : folded) c = foldLetter(c);
  return folded;
}

inline bool sameName(std::string_view a, std::string_view b) {
  return a.size() == b.size() &&
         std::equal(a.begin(), a.end(), b.begin(), [](char x, char y) { return foldLetter(x) == foldLetter(y); });
}

}  // namespace worldcook

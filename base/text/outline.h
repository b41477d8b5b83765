#pragma once

#include <iosfwd>
#include <string_view>

namespace worldcook {

/// Prints indented `key: value` lines. Whatever the text holds, it stays on its line and is safe in a terminal.
class Outline {
 public:
  explicit Outline(std::ostream& out, int depth = 0) : out_(out), depth_(depth) {}

  void line(std::string_view text) const;
  /// Prints nothing for an empty value.
  void field(std::string_view key, std::string_view value) const;
  /// Prints a heading, and gives the outline for what is under it.
  Outline section(std::string_view heading) const;
  /// Prints nothing for an empty list.
  template <class Texts>
  void list(std::string_view heading, const Texts& items) const {
    if (items.empty()) return;
    const Outline inner = section(heading);
    for (const auto& item : items) inner.line(item);
  }
  int depth() const { return depth_; }

 private:
  std::ostream& out_;
  int depth_;
};

}  // namespace worldcook

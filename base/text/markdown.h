// A comment for a pull request, in which users' text stays text.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace worldcook {

/// For names. In a code span nothing is markup, a link or a mention. A long text loses its end.
std::string codeSpan(std::string_view text);
/// For sentences: as they are if nothing in them could be markup, and otherwise as codeSpan().
std::string markdownText(std::string_view text);

/// It never grows past what GitHub takes. What does not fit is left out, and the comment says so.
class MarkdownComment {
 public:
  static constexpr std::size_t kMostBytes = 65536;
  using Row = std::vector<std::string>;

  /// A paragraph or a heading, in Markdown.
  void add(std::string_view block);
  /// At most 100 rows, and no more than half of the room that is left, so that what follows is seen too.
  void addTable(const Row& header, std::size_t rowCount, const std::function<Row(std::size_t)>& makeRow);
  std::string text() const;

 private:
  std::size_t room() const;

  std::string text_;
  bool isCut_ = false;
};

}  // namespace worldcook

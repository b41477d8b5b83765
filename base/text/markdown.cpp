#include "base/text/markdown.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text/escaping.h"

namespace worldcook {
namespace {

constexpr std::size_t kMostTableRows = 100, kLongestSpan = 400;
constexpr std::string_view kCutNote = "\nThe rest is left out, since a comment may not be longer.\n";

bool isPlainAt(std::string_view text, std::size_t at) {
  const auto isWord = [&](std::size_t i) {
    return i < text.size() && absl::ascii_isalnum(static_cast<unsigned char>(text[i]));
  };
  if (text[at] == '_') return isWord(at - 1) && isWord(at + 1);
  if (text[at] == ':') return text.substr(at + 1).starts_with(' ');
  return isWord(at) || (at > 0 && std::string_view(" .,;()/'\"%=+->").find(text[at]) != std::string_view::npos);
}

}  // namespace

std::string codeSpan(std::string_view text) {
  if (text.empty()) return "";
  const std::string shown = terminalText(text.substr(0, kLongestSpan)) + (text.size() > kLongestSpan ? "..." : "");
  const std::string safe = absl::StrReplaceAll(shown, {{"\\|", "\\ \\|"}, {"|", "\\|"}});
  // The fence must be longer than any run of backticks inside.
  std::string fence = "`";
  while (safe.find(fence) != std::string::npos) fence += '`';
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", safe);
}

std::string markdownText(std::string_view text) {
  bool isPlain = text.size() <= kLongestSpan && text.find("www.") == std::string_view::npos &&
                 text.find("GH-") == std::string_view::npos;
  for (std::size_t i = 0; isPlain && i < text.size(); ++i) isPlain = isPlainAt(text, i);
  return isPlain ? std::string(text) : codeSpan(text);
}

std::size_t MarkdownComment::room() const {
  return isCut_ ? 0 : kMostBytes - kCutNote.size() - text_.size();
}

void MarkdownComment::add(std::string_view block) {
  isCut_ |= block.size() + 2 > room();
  if (!isCut_) text_.append(text_.empty() ? "" : "\n").append(block).append("\n");
}

void MarkdownComment::addTable(const Row& header, std::size_t rowCount,
                               const std::function<Row(std::size_t)>& makeRow) {
  if (rowCount == 0) return;
  std::string table = fmt::format("| {} |\n|{}|", fmt::join(header, " | "), fmt::join(Row(header.size(), "---"), "|"));
  std::size_t shown = 0;
  for (; shown < std::min(rowCount, kMostTableRows); ++shown) {
    const std::string line = fmt::format("\n| {} |", fmt::join(makeRow(shown), " | "));
    if (shown > 0 && table.size() + line.size() > room() / 2) break;
    table += line;
  }
  add(shown < rowCount ? fmt::format("{}\n\nAnd {} more.", table, fmt::group_digits(rowCount - shown)) : table);
}

std::string MarkdownComment::text() const {
  return isCut_ ? text_ + std::string(kCutNote) : text_;
}

}  // namespace worldcook

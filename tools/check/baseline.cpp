#include "tools/check/baseline.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text/escaping.h"
#include "formats/core/error.h"

namespace worldcook {
namespace {

std::string entryOf(const FindingList& list, const Finding& finding) {
  return fmt::format("{}\t{}", list.code, terminalText(finding.key));
}

std::set<std::string> readEntries(std::string_view text, std::span<const FindingList> lists) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::set<std::string> entries;
  for (int number = 1; !text.empty(); ++number) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.empty() || line.starts_with('#')) continue;
    const std::size_t tab = line.find('\t');
    if (tab == std::string_view::npos || std::ranges::count(lists, line.substr(0, tab), &FindingList::code) == 0) {
      throw InputError("expected a finding's code, a tab and its key; make a baseline with --write-baseline", number);
    }
    entries.emplace(line.substr(0, line.find('\t', tab + 1)));
  }
  return entries;
}

}  // namespace

std::string makeBaseline(std::span<const FindingList> lists) {
  std::set<std::string> lines;
  for (const FindingList& list : lists) {
    if (!list.fault) continue;
    for (const Finding& finding : list.findings) {
      lines.insert(fmt::format("{}\t{}\n", entryOf(list, finding), terminalText(finding.subject)));
    }
  }
  return fmt::format("{}\n{}", kBaselineHeading, fmt::join(lines, ""));
}

std::size_t excuseFindings(std::string_view baseline, std::span<FindingList> lists) {
  std::set<std::string> unused = readEntries(baseline, lists);
  for (FindingList& list : lists) {
    for (Finding& finding : list.findings) finding.excused = unused.erase(entryOf(list, finding)) != 0;
  }
  return unused.size();
}

}  // namespace worldcook

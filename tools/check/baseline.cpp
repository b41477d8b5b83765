#include "tools/check/baseline.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text/escaping.h"
#include "formats/core/error.h"
#include "formats/level/editor_text.h"

namespace worldcook {
namespace {

std::string entryOf(std::string_view code, std::string_view key) {
  return fmt::format("{}\t{}", code, terminalText(key));
}

bool isExcusable(const Finding& finding) {
  return finding.gravity > Gravity::Note && finding.gravity < Gravity::Broken;
}

}  // namespace

Baseline::Baseline(std::string_view bytes) {
  const std::string whole = decodeEditorText(bytes);
  std::string_view text = whole;
  for (int number = 1; !text.empty(); ++number) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.empty() || line.starts_with('#')) continue;
    const std::size_t tab = line.find_first_not_of("abcdefghijklmnopqrstuvwxyz-");
    if (tab == 0 || tab == std::string_view::npos || line[tab] != '\t') {
      throw InputError("expected a finding's code, a tab and its key; make a baseline with --write-baseline", number);
    }
    isUsed_.emplace(line.substr(0, line.find('\t', tab + 1)), false);
  }
}

bool Baseline::has(std::string_view code, std::string_view key) const {
  return isUsed_.contains(entryOf(code, key));
}

void Baseline::excuse(std::span<FindingList> lists) {
  if (isUsed_.empty()) return;
  for (FindingList& list : lists) {
    for (Finding& finding : list.findings) {
      for (const std::string* key : {&finding.key, &finding.group}) {
        const auto entry =
            isExcusable(finding) && !key->empty() ? isUsed_.find(entryOf(list.code, *key)) : isUsed_.end();
        if (entry != isUsed_.end()) entry->second = true, finding.standing = Standing::Excused;
      }
    }
  }
}

std::size_t Baseline::unusedCount() const {
  return static_cast<std::size_t>(std::ranges::count_if(isUsed_, [](const auto& entry) { return !entry.second; }));
}

void addBaselineLines(std::span<const FindingList> lists, std::set<std::string>& lines) {
  for (const FindingList& list : lists) {
    for (const Finding& finding : list.findings) {
      if (!isExcusable(finding)) continue;
      // Generated actors get new guids whenever they are built.
      const bool asGroup = !finding.group.empty() && finding.gravity == Gravity::Minor;
      const std::string_view subject = asGroup || finding.subject == finding.key ? std::string_view() : finding.subject;
      lines.insert(fmt::format("{}{}{}\n", entryOf(list.code, asGroup ? finding.group : finding.key),
                               subject.empty() ? "" : "\t", terminalText(subject)));
    }
  }
}

std::string makeBaseline(const std::set<std::string>& lines) {
  return fmt::format("{}\n{}", kBaselineHeading, fmt::join(lines, ""));
}

}  // namespace worldcook

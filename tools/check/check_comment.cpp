#include "tools/check/check_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "base/text/units.h"
#include "tools/diff/change_report.h"

namespace worldcook {
namespace {

using CommentRow = MarkdownComment::Row;

std::string worldOf(const WorldCheck& check) {
  return codeSpan(check.name.empty() ? check.database->catalog.index().world : check.name);
}

std::string asLines(std::vector<std::string> texts) {
  for (std::string& text : texts) text = markdownText(text);
  return fmt::to_string(fmt::join(texts, "<br>"));
}

// A weight and its growth share a row.
CommentRow weightRow(const WorldCheck& check, const Budget& budget) {
  std::vector<std::string> verdicts, causes;
  for (const Budget& each : check.budgets.all) {
    if (each.title != budget.title || !each.limit) continue;
    verdicts.push_back(each.fails() ? "**" + describeVerdict(each) + "**" : describeVerdict(each));
    // What grew says more than what is heavy.
    if (each.fails()) causes = describeCauses(each);
  }
  if (causes.empty() && !budget.unweighed.empty())
    causes = {counted(budget.unweighed.size(), "asset") + " could not be weighed"};
  const std::string change = budget.baseBytes                    ? formatGrowth(*budget.baseBytes, budget.weight.bytes)
                             : check.gate.hasBase && !check.base ? "new world"
                                                                 : "";
  return {worldOf(check),
          markdownText(budget.title),
          formatBytes(budget.weight.bytes),
          change,
          fmt::to_string(fmt::join(verdicts, "<br>")),
          asLines(causes)};
}

void addWeights(std::span<const WorldCheck> checks, MarkdownComment& comment) {
  struct Line {
    const WorldCheck* check;
    const Budget* budget;
    int urgency;
  };
  std::vector<Line> lines;
  for (const WorldCheck& check : checks) {
    const bool fails = std::ranges::any_of(check.budgets.all, &Budget::fails),
               changed = check.changes && !check.changes->empty();
    for (const Budget& budget : check.budgets.all) {
      const bool isHeadline = budget.code == "max-resident" || budget.code == "max-persistent";
      if (isHeadline || (budget.code == "max-cell" && budget.fails()))
        lines.push_back({&check, &budget, 2 * fails + changed});
    }
  }
  std::ranges::stable_sort(lines, std::greater(), &Line::urgency);
  comment.addTable({"World", "Measure", "Weight", "Change", "Limit", "Because of"}, lines.size(),
                   [&](std::size_t i) { return weightRow(*lines[i].check, *lines[i].budget); });
}

void addFindings(std::span<const WorldCheck> checks, MarkdownComment& comment) {
  struct Line {
    const WorldCheck* check;
    const FindingList* list;
    ShownFinding shown;
    std::size_t position;  // Among those of its list.
  };
  std::vector<Line> lines;
  std::size_t others = 0;
  for (const WorldCheck& check : checks) {
    for (const FindingList& list : check.lists) {
      const std::size_t first = lines.size();
      for (const ShownFinding& shown : groupFindings(list)) {
        if (shown.first->gravity == Gravity::Note) continue;
        if (shown.first->standing <= Standing::Worse) lines.push_back({&check, &list, shown, lines.size() - first});
        others += shown.first->standing > Standing::Worse;
      }
    }
  }
  // A long list must not push a short one out of the comment.
  std::ranges::stable_sort(
      lines, {}, [](const Line& line) { return std::pair(!line.check->fails(*line.shown.first), line.position / 10); });
  comment.add(checks[0].gate.hasBase ? "### New findings" : "### Findings");
  if (lines.empty()) comment.add("None.");
  comment.addTable({"World", "Finding", "Subject", "What", "To do"}, lines.size(), [&](std::size_t i) {
    const auto& [check, list, shown, position] = lines[i];
    const Explanation text = shown.first->explain();
    const std::string code = markdownText(list->code) + (shown.first->standing == Standing::Worse ? " (worse)" : "");
    return CommentRow{worldOf(*check), check->fails(*shown.first) ? "**" + code + "**" : code + " (does not fail)",
                      codeSpan(shown.subject()), asLines(text.reasons), asLines(text.advice)};
  });
  if (others > 0)
    comment.add(fmt::format("Not shown: {} that the base or the baseline has.", counted(others, "finding")));
}

void addNotes(std::span<const WorldCheck> checks, MarkdownComment& comment) {
  std::vector<std::string> lines;
  for (const WorldCheck& check : checks) {
    if (!check.database) continue;
    if (std::ranges::count(lines, check.notes[0]) == 0) lines.push_back(check.notes[0]);
    for (const std::string& note : std::span(check.notes).subspan(1)) lines.push_back(worldOf(check) + ": " + note);
    if (!check.budgets.layers.empty())
      lines.push_back(fmt::format("{}: Measured {}.", worldOf(check), markdownText(check.budgets.layers)));
  }
  constexpr std::size_t kMostNotes = 20;
  if (lines.size() > kMostNotes) lines.resize(kMostNotes), lines.emplace_back("...");
  if (!lines.empty()) comment.add(fmt::format("<sub>{}</sub>", fmt::join(lines, "<br>")));
}

}  // namespace

std::string makeCheckComment(std::span<const WorldCheck> checks, std::span<const std::string> goneWorlds) {
  MarkdownComment comment;
  const std::vector<std::string> causes = causesOfFailure(checks);
  comment.add(causes.empty() ? "## worldcook: passed" : "## worldcook: failed");
  if (!causes.empty()) comment.add(markdownText(fmt::format("It failed with {}.", fmt::join(causes, " and "))));
  addWeights(checks, comment);
  addNotes(checks, comment);
  addFindings(checks, comment);
  if (!checks[0].gate.hasBase) return comment.text();

  comment.add("### Changes");
  bool anyChanged = !goneWorlds.empty();
  for (const std::string& gone : goneWorlds) comment.add(codeSpan(gone) + ": The world is gone.");
  for (const WorldCheck& check : checks) {
    if (!check.base && check.database) comment.add(worldOf(check) + ": The world is new.");
    if (check.changes && !check.changes->empty()) addChanges(*check.changes, comment);
    anyChanged |= !check.changes || !check.changes->empty();
  }
  if (!anyChanged) comment.add("No differences.");
  return comment.text();
}

}  // namespace worldcook

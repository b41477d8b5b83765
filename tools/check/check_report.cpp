#include "tools/check/check_report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text/escaping.h"
#include "base/text/units.h"

namespace worldcook {
namespace {

constexpr std::string_view kIndent = "              ";

void printEntry(std::optional<std::uint64_t> bytes, std::string_view subject, std::ostream& out) {
  out << fmt::format("{:>12}  {}\n", bytes ? formatBytes(*bytes) : "-", terminalText(subject));
}

void printBudgets(const std::vector<Budget>& budgets, std::size_t top, std::ostream& out) {
  std::size_t cells = 0;
  const std::size_t mostCells = std::max<std::size_t>(top, 1);
  for (const Budget& budget : budgets) {
    if (budget.code == "max-cell" && ++cells > mostCells) continue;
    printEntry(budget.weight.bytes, budget.title + (budget.limit ? ": " + describeVerdict(budget) : ""), out);
    out << kIndent << terminalText(budget.detail) << '\n';
    for (const std::string& line : describeCauses(budget)) out << kIndent << "  " << terminalText(line) << '\n';
  }
  if (cells > mostCells)
    out << kIndent << "... and " << counted(cells - mostCells, "more cell") << " over --max-cell\n";
}

void printList(const WorldCheck& check, const FindingList& list, std::size_t top, std::ostream& out) {
  std::vector<ShownFinding> open = groupFindings(list);
  const auto removeStanding = [&](Standing standing, std::string_view place) {
    const std::size_t count =
        std::erase_if(open, [&](const ShownFinding& shown) { return shown.first->standing == standing; });
    return count == 0 ? "" : fmt::format(", and {} in the {}", fmt::group_digits(count), place);
  };
  const std::string known = removeStanding(Standing::Known, "base"),
                    excused = removeStanding(Standing::Excused, "baseline");
  if (open.empty() && check.gate.hasBase) return;
  out << fmt::format("\n{}: {}{}{}{} [{}]\n", list.title, fmt::group_digits(open.size()),
                     check.gate.hasBase ? " new or worse" : "", known, excused, terminalText(list.code));
  std::stable_partition(open.begin(), open.end(), [&](const ShownFinding& shown) { return check.fails(*shown.first); });
  for (const ShownFinding& shown : std::span(open).first(std::min(top, open.size()))) {
    const Finding& finding = *shown.first;
    printEntry(finding.actors.empty() && finding.bytes == 0 ? std::nullopt : std::optional(shown.bytes(check)),
               shown.subject(), out);
    const Explanation explanation = finding.explain();
    for (const std::string& reason : explanation.reasons) out << kIndent << terminalText(reason) << '\n';
    if (shown.count > 1 && finding.gravity > Gravity::Note && !explanation.advice.empty())
      out << kIndent << terminalText(explanation.advice.back()) << '\n';
  }
  if (open.size() > top) out << fmt::format("{}... and {} more\n", kIndent, fmt::group_digits(open.size() - top));
}

void printCheckForPeople(const WorldCheck& check, std::size_t top, std::ostream& out) {
  for (const std::string& note : check.notes) out << note << '\n';
  if (!check.notes.empty()) out << '\n';
  printBudgets(check.budgets.all, top, out);
  for (const FindingList& list : check.lists) printList(check, list, top, out);
}

std::string_view statusOf(const Finding& finding) {
  if (finding.standing == Standing::Excused) return "excused";
  if (finding.standing == Standing::Known) return "known";
  return finding.gravity == Gravity::Note ? "note" : finding.gravity == Gravity::Warning ? "warning" : "finding";
}

void addCheckRows(const WorldCheck& check, std::size_t top, RowPrinter& rows) {
  constexpr std::array<std::string_view, 4> kVerdicts = {"ok", "over", "unweighed", "known"};
  const auto orNull = [](std::optional<std::uint64_t> value) { return value ? SqlValue(*value) : SqlValue(); };
  const auto joined = [](const std::vector<std::string>& texts, std::string_view separator) {
    return fmt::to_string(fmt::join(texts, separator));
  };
  const SqlValue world = nullIfEmpty(check.name);
  for (const Budget& budget : check.budgets.all) {
    rows.add({budget.code,
              kVerdicts[static_cast<std::size_t>(budget.verdict)],
              budget.subject,
              {},
              budget.weight.bytes,
              orNull(budget.limit),
              budget.detail,
              nullIfEmpty(joined(describeCauses(budget), "; ")),
              budget.weight.streamedBytes,
              orNull(budget.baseBytes),
              budget.unweighed.size(),
              {},
              budget.fails(),
              world});
  }
  for (const FindingList& list : check.lists) {
    const std::vector<ShownFinding> all = groupFindings(list);
    for (const ShownFinding& shown : std::span(all).first(std::min(top, all.size()))) {
      const Finding& finding = *shown.first;
      const Explanation text = finding.explain();
      rows.add({list.code,
                statusOf(finding),
                shown.subject(),
                shown.count > 1 ? finding.group : finding.key,
                shown.bytes(check),
                {},
                joined(text.reasons, " "),
                joined(text.advice, " "),
                {},
                {},
                {},
                shown.count,
                check.fails(finding),
                world});
    }
  }
  if (check.database && !hasAssetGraph(check.database->database))
    rows.add({"weights", "direct", {}, {}, {}, {}, kDirectWeights, {}, {}, {}, {}, {}, false, world});
}

}  // namespace

std::string describeVerdict(const Budget& budget) {
  if (!budget.limit) return "";
  const bool isGrowth = budget.code == "max-growth";
  const std::string limit = fmt::format("--{}{}", budget.code, isGrowth ? "" : ' ' + formatBytes(*budget.limit));
  if (budget.verdict == Verdict::Unweighed) return "NOT KNOWN to be within " + limit;
  if (budget.verdict == Verdict::Within) return "within " + limit;
  const std::string excess = fmt::format("{} by {}", limit, formatBytes(budget.weight.bytes - *budget.limit));
  return budget.verdict == Verdict::Over ? "OVER " + excess : "over " + excess + ", and no worse than the base";
}

std::vector<std::string> describeCauses(const Budget& budget) {
  if (budget.verdict == Verdict::Over) return budget.blame();
  if (budget.verdict != Verdict::Unweighed) return {};
  return {fmt::format("{} could not be weighed: see [missing-asset]. Restore them, or excuse them in a baseline.",
                      counted(budget.unweighed.size(), "asset"))};
}

void printCheckReport(std::span<const WorldCheck> checks, RowFormat format, std::size_t top, std::ostream& out) {
  if (format != RowFormat::Table) {
    RowPrinter rows(out, format,
                    {"code", "status", "subject", "key", "bytes", "limit", "detail", "advice", "streamed_bytes",
                     "base_bytes", "unweighed_assets", "count", "fails", "world"});
    for (const WorldCheck& check : checks) addCheckRows(check, top, rows);
    return rows.finish();
  }
  for (const WorldCheck& check : checks) {
    if (!check.name.empty()) out << (&check == checks.data() ? "" : "\n") << "== " << terminalText(check.name) << '\n';
    printCheckForPeople(check, top, out);
  }
}

}  // namespace worldcook

#include "tools/check/check_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "base/text/escaping.h"
#include "base/text/units.h"

namespace worldcook {
namespace {

constexpr std::string_view kIndent = "              ";

void printEntry(std::uint64_t bytes, std::string_view subject, std::ostream& out) {
  out << fmt::format("{:>12}  {}\n", formatBytes(bytes), terminalText(subject));
}

void printBudget(const Budget& budget, std::ostream& out) {
  std::string subject = budget.code == "max-resident" ? "Worst position " + budget.subject
                        : budget.code == "max-cell"   ? "Cell " + budget.subject
                                                      : "Always loaded";
  if (budget.limit) {
    subject += fmt::format(": {} --{} {}", budget.over ? "OVER" : "within", budget.code, formatBytes(*budget.limit));
    if (budget.bytes > *budget.limit) subject += " by " + formatBytes(budget.bytes - *budget.limit);
  }
  printEntry(budget.bytes, subject, out);
  out << kIndent << terminalText(budget.detail) << '\n';
}

void printList(const FindingList& list, std::size_t top, std::ostream& out) {
  const auto excused = static_cast<std::size_t>(std::ranges::count(list.findings, true, &Finding::excused));
  const std::size_t count = list.findings.size() - excused;
  out << fmt::format("\n{}: {}{} [{}]\n", list.title, fmt::group_digits(count),
                     excused == 0 ? "" : fmt::format(", and {} in the baseline", excused), list.code);
  std::size_t shown = 0;
  for (const Finding& finding : list.findings) {
    if (finding.excused || shown++ >= top) continue;
    printEntry(finding.bytes, finding.subject, out);
    for (const std::string& reason : finding.explain().reasons) out << kIndent << terminalText(reason) << '\n';
  }
  if (count > top) out << fmt::format("{}... and {} more\n", kIndent, fmt::group_digits(count - top));
}

void printForPeople(const CheckReport& report, std::size_t top, std::ostream& out) {
  out << "Sizes are disk bytes, not engine memory: uncompressed cell data, and each referenced asset file once.\n";
  if (report.unsizedAssets != 0) {
    out << "Not in the project, and so not counted: " << counted(report.unsizedAssets, "asset") << ".\n";
  }
  out << '\n';
  // The other two budgets come before the cells.
  const std::size_t shown = std::min(report.budgets.size() - 2, std::max<std::size_t>(top, 1)) + 2;
  for (const Budget& budget : std::span(report.budgets).first(shown)) printBudget(budget, out);
  if (shown < report.budgets.size()) {
    out << kIndent << "... and " << counted(report.budgets.size() - shown, "more cell") << " over --max-cell\n";
  }
  for (const FindingList& list : report.lists) {
    if (!list.findings.empty()) printList(list, top, out);
  }
}

}  // namespace

std::size_t CheckReport::overrunCount() const {
  return static_cast<std::size_t>(std::ranges::count(budgets, true, &Budget::over));
}

std::size_t CheckReport::faultCount() const {
  std::size_t count = 0;
  for (const FindingList& list : lists) {
    if (list.fault) count += static_cast<std::size_t>(std::ranges::count(list.findings, false, &Finding::excused));
  }
  return count;
}

void printCheckReport(const CheckReport& report, RowFormat format, std::size_t top, std::ostream& out) {
  if (format == RowFormat::Table) return printForPeople(report, top, out);
  RowPrinter rows(out, format, {"code", "status", "subject", "key", "bytes", "limit", "detail", "advice"});
  for (const Budget& budget : report.budgets) {
    rows.add({budget.code,
              budget.over ? "over" : "ok",
              budget.subject,
              {},
              budget.bytes,
              budget.limit ? SqlValue(*budget.limit) : SqlValue(),
              budget.detail,
              {}});
  }
  for (const FindingList& list : report.lists) {
    for (const Finding& finding : std::span(list.findings).first(std::min(top, list.findings.size()))) {
      const Explanation text = finding.explain();
      const char* status = !list.fault ? "note" : finding.excused ? "excused" : "finding";
      rows.add({list.code,
                status,
                finding.subject,
                finding.key,
                finding.bytes,
                {},
                fmt::to_string(fmt::join(text.reasons, " ")),
                fmt::to_string(fmt::join(text.advice, " "))});
    }
  }
  rows.finish();
}

}  // namespace worldcook

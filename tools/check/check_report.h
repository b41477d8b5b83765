#pragma once

#include <iosfwd>

#include "base/text/row_printer.h"
#include "tools/check/budgets.h"
#include "tools/check/findings.h"

namespace worldcook {

struct CheckReport {
  std::vector<Budget> budgets;
  std::vector<FindingList> lists;
  std::size_t unsizedAssets = 0;

  std::size_t overrunCount() const;
  /// The faults that no baseline excuses.
  std::size_t faultCount() const;
};

/// As a table, a report for people; otherwise one row for each budget and finding. `top` limits each list.
void printCheckReport(const CheckReport& report, RowFormat format, std::size_t top, std::ostream& out);

}  // namespace worldcook

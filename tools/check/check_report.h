#pragma once

#include <ostream>

#include "base/text/row_printer.h"
#include "tools/check/world_check.h"

namespace worldcook {

/// As a table, a report for people; otherwise one row for each budget and finding. `top` limits each list.
void printCheckReport(std::span<const WorldCheck> checks, RowFormat format, std::size_t top, std::ostream& out);
/// The comment for a pull request: the verdict and the weights, then new findings, then changes.
std::string makeCheckComment(std::span<const WorldCheck> checks, std::span<const std::string> goneWorlds);

/// `OVER --max-cell 64.0 MiB by 2.0 KiB`, or nothing for a budget without a limit.
std::string describeVerdict(const Budget& budget);
/// What to look at, for a budget that fails.
std::vector<std::string> describeCauses(const Budget& budget);

}  // namespace worldcook

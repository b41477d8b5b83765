// The findings that a team knows about. Each line is a code, a tab, a key, and then a tab and anything; `#` starts a
// line of comment.
#pragma once

#include <string>
#include <string_view>

#include "tools/check/findings.h"

namespace worldcook {

constexpr std::string_view kBaselineHeading = "# Findings that `worldcook check --strict --baseline` lets pass.";

/// A baseline of every fault, sorted so that it changes little from one version to the next.
std::string makeBaseline(std::span<const FindingList> lists);

/// Marks the findings that the baseline names, and gives how many of its entries name none any more.
/// Throws InputError, with the line, for text that is not a baseline.
std::size_t excuseFindings(std::string_view baseline, std::span<FindingList> lists);

}  // namespace worldcook

// The findings and warnings that a team knows about. Each line is a code, a tab, a key, and then a tab and anything;
// `#` starts a line of comment.
#pragma once

#include <map>
#include <set>

#include "tools/findings/finding.h"

namespace worldcook {

constexpr std::string_view kBaselineHeading = "# Findings that `worldcook check --strict --baseline` lets pass.";

class Baseline {
 public:
  Baseline() = default;
  /// Throws InputError, with the line, for text that is not a baseline.
  explicit Baseline(std::string_view bytes);

  bool has(std::string_view code, std::string_view key) const;
  /// Sets the standing of the findings that it names.
  void excuse(std::span<FindingList> lists);
  /// How many of its entries have excused nothing.
  std::size_t unusedCount() const;

 private:
  std::map<std::string, bool> isUsed_;
};

/// Adds a line for each finding that a baseline can excuse.
void addBaselineLines(std::span<const FindingList> lists, std::set<std::string>& lines);
/// It is sorted, so that it changes little from one version to the next.
std::string makeBaseline(const std::set<std::string>& lines);

}  // namespace worldcook

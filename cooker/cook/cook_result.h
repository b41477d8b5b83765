// What a cook says about itself.
#pragma once

#include <iosfwd>

#include "cooker/model/cook_totals.h"

namespace worldcook {

enum class OutputState : std::uint8_t {
  Written,
  Unchanged,   ///< It already had these bytes.
  NotWritten,  ///< The cook failed, and any old output stays.
  DryRun,
};

struct CookResult {
  CookTotals totals;
  OutputState output = OutputState::NotWritten;
  bool failed = false;
  std::uint64_t rebuiltCells = 0;
  std::size_t excusedWarnings = 0;  ///< They are not among the diagnostics.
  double seconds = 0;
  std::string projectFolder;      ///< From the current folder.
  std::string cacheProblem;       ///< Why the cache could not be written.
  std::string unreadableToNinja;  ///< A path in the depfile.
  std::vector<std::string> explanation;
};

void printResult(std::ostream& out, const CookResult& result, const std::string& outputName);
/// The report of a project's cook: a summary, the project's own diagnostics, and each world's report.
std::string reportOf(const CookResult& project, std::span<const CookResult> worlds);
/// The summary and every diagnostic, as JSON.
std::string reportOf(const CookResult& result);

}  // namespace worldcook

// Runs the command line in this process. For tests that link the cooker.
#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "tools/cli/command_line.h"

namespace worldcook::testing {

struct Outcome {
  int status = 0;
  std::string out, err;
};

/// Files that a test has just written count as settled, unless it asks for the real clock.
inline std::int64_t anHourFromNow() {
  return os::now() + 3'600'000'000'000;
}

inline Outcome runWorldcook(std::vector<std::string> arguments, std::function<std::int64_t()> clock = anHourFromNow,
                            const std::string& input = "") {
  std::istringstream in(input);
  std::ostringstream out, err;
  Console console{.out = out, .err = err, .in = &in, .clock = std::move(clock)};
  const int status = runCommandLine(std::move(arguments), console);
  return {status, out.str(), err.str()};
}

/// The lines of a query's TSV, without the header. A failed query gives its error as the only line.
inline std::vector<std::string> queryLines(const std::string& database, const std::string& sql) {
  const Outcome outcome = runWorldcook({"query", database, sql, "--format", "tsv"});
  if (outcome.status != 0) return {outcome.err};
  std::istringstream text(outcome.out);
  std::vector<std::string> lines;
  for (std::string line; std::getline(text, line);) lines.push_back(line);
  return {lines.begin() + 1, lines.end()};
}

}  // namespace worldcook::testing

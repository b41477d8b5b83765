// What a cook says about itself.
#pragma once

#include <iosfwd>

#include "cooker/output/diagnostics.h"

namespace worldcook {

struct CookSummary {
  std::string world;
  std::string engine;
  std::uint64_t actors = 0, embeddedActors = 0, estimatedBounds = 0, cells = 0, levels = 0;
  std::uint64_t rawBytes = 0, databaseBytes = 0;
  /// Embedded only because their tags were produced.
  std::vector<std::string> editorStreamsWhole;
  std::vector<Diagnostic> diagnostics;
};

auto fieldsOf(Like<CookSummary> auto& v) {
  return std::tie(v.world, v.engine, v.actors, v.embeddedActors, v.estimatedBounds, v.cells, v.levels, v.rawBytes,
                  v.databaseBytes, v.editorStreamsWhole, v.diagnostics);
}

enum class OutputState : std::uint8_t {
  Written,
  Unchanged,   ///< It already had these bytes.
  NotWritten,  ///< The cook failed, and any old output stays.
  DryRun,
};

struct CookResult {
  CookSummary summary;
  OutputState output = OutputState::NotWritten;
  bool failed = false;
  std::uint64_t rebuiltCells = 0;
  double seconds = 0;
  std::string projectFolder;  ///< From the current folder.
  std::string cacheProblem;   ///< Why the cache could not be written.
  std::vector<std::string> explanation;
};

void printSummary(std::ostream& out, const CookResult& result, const std::string& outputName);
/// The summary and every diagnostic, as JSON.
std::string reportOf(const CookResult& result);

}  // namespace worldcook

#include "cooker/cook/summary.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "cooker/output/terminal_text.h"
#include "cooker/output/units.h"

namespace worldcook {
namespace {

std::string outputLine(const CookResult& result, const std::string& name) {
  const CookSummary& summary = result.summary;
  const std::string sizes =
      fmt::format("{} ({} uncompressed)", formatBytes(summary.databaseBytes), formatBytes(summary.rawBytes));
  if (result.output == OutputState::DryRun) return "Dry run: nothing was written";
  if (result.output == OutputState::NotWritten) return "Failed: nothing was written";
  if (result.output == OutputState::Unchanged) return fmt::format("{} is up to date: {}", name, sizes);
  return fmt::format("Wrote {}: {}, {} rebuilt", name, sizes, counted(result.rebuiltCells, "cell"));
}

}  // namespace

void printSummary(std::ostream& out, const CookResult& result, const std::string& outputName) {
  const CookSummary& summary = result.summary;
  const auto print = [&](const std::string& line) { out << terminalText(line) << '\n'; };
  for (const std::string& line : result.explanation) print(line);
  if (!summary.world.empty()) {
    const std::string embedded = fmt::format(" ({} embedded)", fmt::group_digits(summary.embeddedActors));
    print(fmt::format("{}: {}{} in {}, from {}", summary.world, counted(summary.actors, "actor"),
                      summary.embeddedActors > 0 ? embedded : "", counted(summary.cells, "cell"),
                      counted(summary.levels, "level")));
  }
  if (summary.estimatedBounds > 0) {
    print(fmt::format("Bounds are estimated for {}; see bounds_estimated in the actors view",
                      counted(summary.estimatedBounds, "actor")));
  }
  if (!summary.editorStreamsWhole.empty()) {
    print(fmt::format("Embedded by produced tags (the editor, or --keep-untagged, would stream them whole): {}",
                      fmt::join(summary.editorStreamsWhole, ", ")));
  }
  const std::size_t errors = countOf(summary.diagnostics, Severity::Error);
  print(fmt::format("{}; {}{}; {:.2f} s", outputLine(result, outputName),
                    errors > 0 ? counted(errors, "error") + ", " : "",
                    counted(countOf(summary.diagnostics, Severity::Warning), "warning"), result.seconds));
}

std::string reportOf(const CookResult& result) {
  using Json = nlohmann::ordered_json;
  const CookSummary& summary = result.summary;
  constexpr std::array kOutputNames = {"written", "unchanged", "not written", "dry run"};
  Json diagnostics = Json::array();
  for (const Diagnostic& each : summary.diagnostics) {
    diagnostics.push_back({{"severity", nameOf(each.severity)},
                           {"code", each.code},
                           {"file", each.file},
                           {"line", each.line > 0 ? Json(each.line) : Json()},
                           {"column", each.line > 0 ? Json(each.column) : Json()},
                           {"actor", each.actor.empty() ? Json() : Json(each.actor)},
                           {"message", each.message}});
  }
  const Json report = {{"summary",
                        {{"world", summary.world},
                         {"engine", summary.engine},
                         {"failed", result.failed},
                         {"output", kOutputNames[static_cast<std::size_t>(result.output)]},
                         {"actors", summary.actors},
                         {"embedded_actors", summary.embeddedActors},
                         {"estimated_bounds", summary.estimatedBounds},
                         {"cells", summary.cells},
                         {"rebuilt_cells", result.rebuiltCells},
                         {"levels", summary.levels},
                         {"editor_streams_whole", summary.editorStreamsWhole},
                         {"raw_bytes", summary.rawBytes},
                         {"database_bytes", summary.databaseBytes},
                         {"errors", countOf(summary.diagnostics, Severity::Error)},
                         {"warnings", countOf(summary.diagnostics, Severity::Warning)},
                         {"seconds", result.seconds}}},
                       {"diagnostics", diagnostics}};
  return report.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace worldcook

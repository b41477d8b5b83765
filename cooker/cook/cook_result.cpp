#include "cooker/cook/cook_result.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "base/text/escaping.h"
#include "base/text/units.h"

namespace worldcook {
namespace {

std::string outputLine(const CookResult& result, const std::string& name) {
  const CookTotals& totals = result.totals;
  const std::string sizes =
      fmt::format("{} ({} uncompressed)", formatBytes(totals.databaseBytes), formatBytes(totals.rawBytes));
  if (result.output == OutputState::DryRun) return "Dry run: nothing was written";
  if (result.output == OutputState::NotWritten) return "Failed: nothing was written";
  if (result.output == OutputState::Unchanged) return fmt::format("{} is up to date: {}", name, sizes);
  return fmt::format("Wrote {}: {}, {} rebuilt", name, sizes, counted(result.rebuiltCells, "cell"));
}

using ReportJson = nlohmann::ordered_json;

ReportJson reportObject(const CookResult& result) {
  const CookTotals& totals = result.totals;
  constexpr std::array kOutputNames = {"written", "unchanged", "not written", "dry run"};
  ReportJson diagnostics = ReportJson::array();
  for (const Diagnostic& each : totals.diagnostics) {
    diagnostics.push_back({{"severity", nameOf(each.severity)},
                           {"code", each.code},
                           {"file", each.file},
                           {"line", each.line > 0 ? ReportJson(each.line) : ReportJson()},
                           {"column", each.line > 0 ? ReportJson(each.column) : ReportJson()},
                           {"actor", each.actor.empty() ? ReportJson() : ReportJson(each.actor)},
                           {"message", each.message},
                           {"key", keyOf(each)}});
  }
  return {{"summary",
           {{"world", totals.world},
            {"engine", totals.engine},
            {"failed", result.failed},
            {"output", kOutputNames[static_cast<std::size_t>(result.output)]},
            {"actors", totals.actors},
            {"embedded_actors", totals.embeddedActors},
            {"estimated_bounds", totals.estimatedBounds},
            {"cells", totals.cells},
            {"rebuilt_cells", result.rebuiltCells},
            {"levels", totals.levels},
            {"editor_streams_whole", totals.editorStreamsWhole},
            {"raw_bytes", totals.rawBytes},
            {"database_bytes", totals.databaseBytes},
            {"errors", countOf(totals.diagnostics, Severity::Error)},
            {"warnings", countOf(totals.diagnostics, Severity::Warning)},
            {"excused_warnings", result.excusedWarnings},
            {"seconds", result.seconds}}},
          {"diagnostics", diagnostics}};
}

std::string textOfReport(const ReportJson& report) {
  return report.dump(2, ' ', true, ReportJson::error_handler_t::replace) + '\n';
}

}  // namespace

void printResult(std::ostream& out, const CookResult& result, const std::string& outputName) {
  const CookTotals& totals = result.totals;
  const auto print = [&](const std::string& line) { out << terminalText(line) << '\n'; };
  for (const std::string& line : result.explanation) print(line);
  if (!totals.world.empty()) {
    const std::string embedded = fmt::format(" ({} embedded)", fmt::group_digits(totals.embeddedActors));
    print(fmt::format("{}: {}{} in {}, from {}", totals.world, counted(totals.actors, "actor"),
                      totals.embeddedActors > 0 ? embedded : "", counted(totals.cells, "cell"),
                      counted(totals.levels, "level")));
  }
  if (totals.estimatedBounds > 0) {
    print(fmt::format("Bounds are estimated for {}; see bounds_estimated in the actors view",
                      counted(totals.estimatedBounds, "actor")));
  }
  if (!totals.editorStreamsWhole.empty()) {
    print(fmt::format("Embedded by produced tags (the editor, or --keep-untagged, would stream them whole): {}",
                      fmt::join(totals.editorStreamsWhole, ", ")));
  }
  const std::size_t errors = countOf(totals.diagnostics, Severity::Error);
  print(fmt::format(
      "{}; {}{}{}; {:.2f} s", outputLine(result, outputName), errors > 0 ? counted(errors, "error") + ", " : "",
      counted(countOf(totals.diagnostics, Severity::Warning), "warning"),
      result.excusedWarnings > 0 ? fmt::format(", and {} in the baseline", fmt::group_digits(result.excusedWarnings))
                                 : "",
      result.seconds));
}

std::string reportOf(const CookResult& result) {
  return textOfReport(reportObject(result));
}

std::string reportOf(const CookResult& project, std::span<const CookResult> worlds) {
  ReportJson report = reportObject(project);
  report["worlds"] = ReportJson::array();
  for (const CookResult& world : worlds) report["worlds"].push_back(reportObject(world));
  return textOfReport(report);
}

}  // namespace worldcook

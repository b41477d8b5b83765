// The commands that look over a whole world.
#include <fmt/format.h>

#include <ostream>

#include "base/system/files.h"
#include "base/system/output_file.h"
#include "base/text/escaping.h"
#include "base/text/units.h"
#include "formats/core/names.h"
#include "tools/catalog/layer_choice.h"
#include "tools/check/baseline.h"
#include "tools/check/check_report.h"
#include "tools/cli/inspect_commands.h"
#include "tools/cli/option_values.h"
#include "tools/diff/change_report.h"
#include "tools/map/map_data.h"
#include "tools/map/map_page.h"
#include "tools/stream/route_player.h"

namespace worldcook {
namespace {

constexpr int kDefaultTop = 5;

constexpr OutputKind kMapPage = {"a page that worldcook map wrote", [](const std::filesystem::path& file) {
                                   return startOfFile(file).find("<title>worldcook map</title>") != std::string::npos;
                                 }};
constexpr OutputKind kBaseline = {"a baseline", [](const std::filesystem::path& file) {
                                    return startOfFile(file).find(kBaselineHeading) != std::string::npos;
                                  }};

std::vector<LoggedPlacement> placementsIn(const std::string& file) {
  return aboutFile(file, [path = toPath(file)] {
    return looksLikeCellDatabase(path) ? readPlacements(CellDatabase(path).sql()) : readEditorLog(readFile(path));
  });
}

Changes compareFiles(const std::string& before, const std::string& after) {
  if (!looksLikeCellDatabase(toPath(before)) || !looksLikeCellDatabase(toPath(after))) {
    return comparePlacements(placementsIn(before), placementsIn(after));
  }
  return withCatalog(before, [&](Catalog& old) {
    return withCatalog(after, [&](Catalog& now) {
      return aboutFile(before + " and " + after, [&] { return compareDatabases(old, now); });
    });
  });
}

void addDiff(const AddCommand& add) {
  struct Options {
    std::string before, after;
    std::optional<std::string> format;
  };
  const auto options = std::make_shared<Options>();
  add("diff", "List the actors and cells that differ between two cooks, or between a cook and the editor's log",
      "worldcook diff main.cells branch.cells --format markdown")
      .required("OLD", options->before, "A cell database")
      .required("NEW", options->after, "A cell database, or the editor's StreamingGeneration log")
      .option("--format", "FORMAT", options->format, "table (the default), markdown, tsv, csv or json")
      .run([options](Console& console) {
        const bool markdown = sameName(options->format.value_or(""), "markdown");
        const RowFormat format = markdown ? RowFormat::Table : parseFormat(options->format);
        const Changes changes = compareFiles(options->before, options->after);
        if (markdown) printChangesAsMarkdown(changes, console.out);
        if (!markdown) printChanges(changes, format, console.out);
        return changes.empty() ? kExitSuccess : kExitFailure;
      });
}

struct CheckOptions {
  std::string database;
  std::optional<std::string> maxResident, maxCell, maxPersistent, baseline, newBaseline, format;
  std::vector<LayerSetting> layers;
  std::optional<int> top;
  bool allLayers = false, strict = false;
};

void applyBaselines(const CheckOptions& options, CheckReport& report, Console& console) {
  const auto excuse = [&](const std::string& file) {
    return aboutFile(file, [&] { return excuseFindings(readFile(toPath(file)), report.lists); });
  };
  if (options.newBaseline) {
    writeOutput(toPath(*options.newBaseline), kBaseline, makeBaseline(report.lists));
    excuse(*options.newBaseline);
  } else if (const std::size_t gone = options.baseline ? excuse(*options.baseline) : 0; gone != 0) {
    console.err << fmt::format("{}: note: it still excuses {} that the world no longer has\n",
                               terminalText(*options.baseline), counted(gone, "finding"));
  }
}

int check(const CheckOptions& options, Console& console) {
  const RowFormat format = parseFormat(options.format);
  const auto limit = [](std::string_view name, const std::optional<std::string>& text) {
    return text ? std::optional(parseSize(name, *text)) : std::nullopt;
  };
  const BudgetLimits limits{limit("--max-resident", options.maxResident), limit("--max-cell", options.maxCell),
                            limit("--max-persistent", options.maxPersistent)};
  const int top = options.top.value_or(format == RowFormat::Table ? kDefaultTop : INT32_MAX);
  if (top < 0) throw UsageError("--top cannot be negative");
  if (options.baseline && options.newBaseline) throw UsageError("give either --baseline or --write-baseline");

  return withCatalog(options.database, [&](Catalog& catalog) {
    const CellIndex& index = catalog.index();
    const LayerStates layers =
        withLayers(index, options.allLayers ? withAllLayersOn(index) : LayerStates(index), options.layers);
    Pricer pricer(catalog);
    Explainer explainer(catalog);
    CheckReport report{measureBudgets(index, pricer.priceCells(), layers, limits),
                       collectFindings(catalog, pricer, explainer), pricer.unsizedAssets()};
    applyBaselines(options, report, console);
    printCheckReport(report, format, top, console.out);

    std::vector<std::string> causes;
    if (report.overrunCount() != 0) causes.push_back(counted(report.overrunCount(), "budget overrun"));
    if (options.strict && report.faultCount() != 0) causes.push_back(counted(report.faultCount(), "finding"));
    if (!causes.empty()) throw InputError(fmt::format("the check failed with {}", fmt::join(causes, " and ")));
    return kExitSuccess;
  });
}

void addCheck(const AddCommand& add) {
  const auto options = std::make_shared<CheckOptions>();
  add("check", "Hold a world to size budgets, and list what makes it stream badly",
      "worldcook check island.cells --max-resident 64MiB --layer Night --strict --baseline known.txt")
      .required("DB", options->database, kDatabaseHelp)
      .option("--max-resident", "SIZE", options->maxResident, "The most that one source may need at any position")
      .option("--max-cell", "SIZE", options->maxCell, "The most for one streamed cell")
      .option("--max-persistent", "SIZE", options->maxPersistent, "The most that may be always loaded")
      .layerOption(options->layers)
      .flag("--all-layers", options->allLayers, "Start with every layer on, instead of in its initial state")
      .flag("--strict", options->strict, "Fail on findings too")
      .option("--baseline", "FILE", options->baseline, "Excuse the findings in this file")
      .option("--write-baseline", "FILE", options->newBaseline, "Write today's findings as a baseline")
      .option("--top", "N", options->top, "Entries to show of each list (5 in a table, otherwise all)")
      .option("--format", "FORMAT", options->format, kFormatHelp)
      .run([options](Console& console) { return check(*options, console); });
}

std::vector<RouteFrame> playFrames(const std::string& database, const std::string& routeFile,
                                   const std::vector<LayerSetting>& layers, Console& console) {
  const Route route = readRoute(toPath(routeFile));
  const Playback playback = playRoute(toPath(database), route, {.layers = layers});
  for (const CellFailure& cell : playback.failures) throw InputError(fmt::format("cell {}: {}", cell.name, cell.error));
  for (const std::string& text : playback.warnings)
    console.err << terminalText(fmt::format("{}: warning: {}", routeFile, text)) << '\n';
  return makeRouteFrames(route, playback);
}

void addMap(const AddCommand& add) {
  struct Options {
    std::string database, page;
    std::optional<std::string> route;
    std::vector<LayerSetting> layers;
  };
  const auto options = std::make_shared<Options>();
  add("map", "Write one web page on which to explore a world; it needs no server or network",
      "worldcook map island.cells -o island.html --route sample_content/island.route.json")
      .required("DB", options->database, kDatabaseHelp)
      .required("-o,--output", options->page, "The page to write")
      .option("--route", "FILE", options->route, "Play this route, and add a slider that replays it")
      .layerOption(options->layers)
      .run([options](Console& console) {
        const std::string page = withCatalog(options->database, [&](Catalog& catalog) {
          std::vector<RouteFrame> frames;
          if (options->route) frames = playFrames(options->database, *options->route, options->layers, console);
          return makeMapPage(makeMapData(catalog, options->layers, frames));
        });
        writeOutput(toPath(options->page), kMapPage, page);
        console.err << fmt::format("Wrote {} ({})\n", terminalText(options->page), formatBytes(page.size()));
        return kExitSuccess;
      });
}

}  // namespace

void addReviewCommands(const AddCommand& add) {
  addDiff(add);
  addCheck(add);
  addMap(add);
}

}  // namespace worldcook

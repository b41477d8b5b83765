#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <ostream>

#include "base/text/escaping.h"
#include "cooker/cook/cook.h"
#include "cooker/project/project_cook.h"
#include "cooker/sources/formats.h"
#include "formats/core/limits.h"
#include "formats/core/names.h"
#include "tools/catalog/about_file.h"
#include "tools/check/baseline.h"
#include "tools/check/project_gate.h"
#include "tools/cli/command_line.h"
#include "tools/cli/option_values.h"
#include "tools/diff/cook_explanation.h"
#include "tools/tag/print_tag.h"

namespace worldcook {
namespace {

constexpr const char* kBoundsPadHelp = "Centimetres added around bounds that are only partly known (1000)";

EngineMinor parseEngine(const std::string& text) {
  const std::optional<EngineMinor> engine = parseEngineVersion(text);
  if (!engine || *engine > kNewestEngine) {
    throw UsageError(fmt::format("--engine is a version up to 5.{}, such as 5.4, not \"{}\"", kNewestEngine, text));
  }
  return *engine;
}

// The name of a hash set's HLOD grid holds a colon itself.
GridOption parseGrid(const std::string& text) {
  std::vector<std::string> parts = absl::StrSplit(text, ':');
  if (parts.size() < 3 || parts[0].empty())
    throw UsageError(fmt::format("--grid is NAME:CELL:RANGE, not \"{}\"", text));
  GridOption grid{fmt::format("{}", fmt::join(parts.begin(), parts.end() - 2, ":")),
                  parseNumber("--grid", parts[parts.size() - 2]), parseNumber("--grid", parts.back())};
  if (grid.cellSize < 1 || grid.loadingRange < 0 || std::max(grid.cellSize, grid.loadingRange) > kMaxCoordinate) {
    throw UsageError(fmt::format("--grid needs a cell size from 1 and a range from 0, up to {:g} cm", kMaxCoordinate));
  }
  if (terminalText(grid.name) != grid.name) throw UsageError("--grid needs a name of printable UTF-8");
  return grid;
}

template <class Number>
Number within(const char* option, Number value, Number least, Number most) {
  if (value < least || value > most)
    throw UsageError(fmt::format("{} is from {} to {}, not {}", option, least, most, value));
  return value;
}

std::optional<double> checkedPad(std::optional<double> pad) {
  return pad ? std::optional(within("--bounds-pad", *pad, 0.0, 1e9)) : std::nullopt;
}

struct CookArguments {
  std::string map;
  std::optional<std::string> output, engine, depfile, report, memory, baseline;
  std::optional<int> jobs, compression;
  std::vector<std::string> grids;
  bool noCache = false, explain = false;
  CookOptions options;
};

CookOptions cookOptions(const CookArguments& given, Console& console) {
  CookOptions options = given.options;
  if (!given.output && (!options.dryRun || given.depfile))
    throw UsageError("-o is required: name the database to write, or the folder for a project");
  options.map = toPath(given.map);
  if (given.output) options.output = toPath(*given.output);
  if (given.depfile) options.depfile = toPath(*given.depfile);
  if (given.report) options.report = toPath(*given.report);
  if (given.engine) options.world.engine = parseEngine(*given.engine);
  if (given.compression) options.world.compression = within("--compression", *given.compression, -7, 22);
  if (given.memory) options.memory = parseSize("--memory", *given.memory);
  for (const std::string& grid : given.grids) options.world.grids.push_back(parseGrid(grid));
  options.world.boundsPad = checkedPad(options.world.boundsPad);
  if (given.explain) options.explain = explainRebuiltCells;
  options.useCache = !given.noCache;
  if (console.errIsTerminal) options.terminal = &console.err;

  return options;
}

std::optional<NamedText> findBaseline(const CookArguments& given, const MapLocation& location) {
  if (const std::optional<std::string>& file = given.baseline)
    return NamedText{*file, aboutFile(*file, [&] { return readFile(toPath(*file)); })};
  if (foldCase(location.map).ends_with(".json")) return std::nullopt;
  try {
    return readGateSettings(location.root / json::kSettingsName).baseline;
  } catch (const std::runtime_error&) {
    return std::nullopt;  // There are no settings, or the cook reports what is wrong with them.
  }
}

// `diagnostics` are those of all the worlds.
void printProblems(const CookResult& result, const std::vector<Diagnostic>& diagnostics, Console& console) {
  printDiagnostics(console.err, diagnostics, result.projectFolder, console.errIsTerminal);
  if (!result.cacheProblem.empty()) {
    console.err << "note: the cache could not be written (" << result.cacheProblem
                << "), so the next cook will be slower\n";
  }
  if (!result.unreadableToNinja.empty()) {
    console.err << terminalText(result.unreadableToNinja)
                << ": warning: Ninja cannot read this name in a depfile, and would cook in every build; rename it if "
                   "you use Ninja\n";
  }
  if (result.failed && countOf(diagnostics, Severity::Error) == 0) {
    console.err << "note: --strict makes warnings fail the cook\n";
  }
}

int runCook(const CookArguments& given, Console& console) {
  CookOptions options = cookOptions(given, console);
  const int jobs = given.jobs ? within("--jobs", *given.jobs, 1, 1024) : 0;
  const bool isProject = isProjectFile(options.map);
  const MapLocation location = isProject ? locateProject(options.map) : locateMap(options.map);
  const std::optional<NamedText> text = findBaseline(given, location);
  const Baseline baseline = text ? aboutFile(text->name, [&] { return Baseline(text->text); }) : Baseline();
  if (text) options.isInBaseline = std::bind_front(&Baseline::has, &baseline);

  ProjectResult result;
  runWithThreads(jobs, [&] {
    std::unique_ptr<Project> project(new Project{{location.root, console.clock()}});
    result = isProject ? cookProject(*project, location, options) : ProjectResult{cookMap(*project, location, options)};
    // Freeing what 100,000 assets said takes a tenth of their cook.
    [[maybe_unused]] static const Project* volatile left = nullptr;
    if (console.endsProcess) left = project.release();
  });
  // Worlds that share a level or an asset report its problems alike.
  Diagnostics all;
  for (const Diagnostic& each : result.whole.totals.diagnostics) all.add(each);
  for (const CookResult& world : result.worlds) {
    for (const Diagnostic& each : world.totals.diagnostics) all.add(each);
  }
  printProblems(result.whole, all.sorted(), console);
  if (isProject) printProjectResult(console.out, result);
  if (!isProject) printResult(console.out, result.whole, given.output.value_or(""));
  return result.whole.failed ? kExitFailure : kExitSuccess;
}

void addCook(const AddCommand& add) {
  const auto given = std::make_shared<CookArguments>();
  CookOptions& options = given->options;
  add("cook", "Cook a world into a cell database, or each world of a project into a folder",
      "worldcook cook Game.uproject -o cooked\n  worldcook cook Content/Maps/Island.umap -o island.cells")
      .required("MAP", given->map, "A .umap or .level.json file, whose project is found from it; or a .uproject")
      .option("-o,--output", "FILE", given->output, "The cell database to write; for a .uproject, the folder")
      .option("-j,--jobs", "N", given->jobs, "Threads to use (all cores)")
      .option("--compression", "LEVEL", given->compression, "The zstd level (3)")
      .option("--engine", "5.N", given->engine,
              "Whose rules to partition by (the project file's, else the newest that saved the world)")
      .option("--grid", "NAME:CELL:RANGE", given->grids,
              "Set or add a grid, with its cell size and loading range in centimetres")
      .option("--bounds-pad", "CM", options.world.boundsPad, kBoundsPadHelp)
      .flag("--keep-untagged", options.world.keepUntagged,
            "Stream levels with no ActorsMetaData tag whole, as the editor does")
      .flag("--keep-going", options.keepGoing, "After errors, write what is left, and still exit with 1")
      .flag("--strict", options.strict, "Fail on warnings")
      .option("--baseline", "FILE", given->baseline,
              "Excuse the warnings in this file (the one that worldcook.json names)")
      .flag("--dry-run", options.dryRun, "Read descriptors and make cells, but write no database")
      .flag("--no-cache", given->noCache, "Neither read nor write OUT.cache")
      .flag("--explain", given->explain, "Say which cells were rebuilt, and because of what")
      .option("--depfile", "FILE", given->depfile, "List the inputs for Make or Ninja")
      .option("--report", "FILE", given->report, "Write the summary and diagnostics as JSON")
      .option("--memory", "SIZE", given->memory,
              "Hold actors' data in memory until the cook uses about this much (576MiB)")
      .run([given](Console& console) { return runCook(*given, console); });
}

void addTag(const AddCommand& add) {
  struct TagArguments {
    std::string level;
    std::optional<std::string> format;
    TagOptions options;
  };
  const auto given = std::make_shared<TagArguments>();
  add("tag", "Print a level's ActorsMetaData tag, saved or produced",
      "worldcook tag Content/Maps/House.umap --derive --format csv")
      .required("LEVEL", given->level, "A .umap or .level.json file with its actors inside")
      .flag("--derive", given->options.derive, "Produce the tag even if the level has one")
      .option("--bounds-pad", "CM", given->options.boundsPad, kBoundsPadHelp)
      .option("--format", "FORMAT", given->format, "Print the decoded descriptors: table, tsv, csv or json")
      .run([given](Console& console) {
        TagOptions options = given->options;
        options.boundsPad = checkedPad(options.boundsPad);
        if (given->format) options.format = parseFormat(given->format);
        const MapLocation location = locateMap(toPath(given->level));
        const std::vector<Diagnostic> diagnostics = printTag(location, options, console.out);
        printDiagnostics(console.err, diagnostics, folderForMessages(location, toPath(given->level)),
                         console.errIsTerminal);
        return countOf(diagnostics, Severity::Error) > 0 ? kExitFailure : kExitSuccess;
      });
}

}  // namespace

void addCookCommands(const AddCommand& add) {
  addCook(add);
  addTag(add);
}

}  // namespace worldcook

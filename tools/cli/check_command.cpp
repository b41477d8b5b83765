#include "tools/cli/inspect_commands.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/system/output_file.h"
#include "base/text/escaping.h"
#include "base/text/units.h"
#include "tools/catalog/world_folder.h"
#include "tools/check/check_report.h"
#include "tools/check/project_gate.h"
#include "tools/cli/option_values.h"

namespace worldcook {
namespace {

constexpr OutputKind kBaseline = {"a baseline", [](const std::filesystem::path& file) {
                                    return startOfFile(file).find(kBaselineHeading) != std::string::npos;
                                  }};

struct CheckOptions {
  std::string target;
  std::optional<std::string> maxResident, maxCell, maxPersistent, base, maxGrowth, baseline, newBaseline, settings,
      format;
  LayerChoice layers;
  std::optional<int> top;
  bool strict = false;
};

Gate gateOfOptions(const CheckOptions& options) {
  const auto limit = [](std::string_view name, const std::optional<std::string>& text) {
    return text ? std::optional(parseSize(name, *text)) : std::nullopt;
  };
  if (options.baseline && options.newBaseline) throw UsageError("give either --baseline or --write-baseline");
  if (options.maxGrowth && !options.base) throw UsageError("--max-growth needs --base");
  return {.limits = {limit("--max-resident", options.maxResident), limit("--max-cell", options.maxCell),
                     limit("--max-persistent", options.maxPersistent)},
          .layers = options.layers,
          .growth = options.maxGrowth ? parseGrowth("--max-growth", *options.maxGrowth) : kDefaultGrowth,
          .strict = options.strict,
          .hasBase = options.base.has_value()};
}

class CheckRun {
 public:
  CheckRun(const CheckOptions& options, Console& console)
      : options_(options), console_(console), gate_(gateOfOptions(options)), ofFolder_(isFolder(options.target)) {
    const std::filesystem::path target = toPath(options.target);
    project_ = findProjectGate(ofFolder_ ? target : target.parent_path(),
                               options.settings ? std::optional(toPath(*options.settings)) : std::nullopt);
    const std::string stem = toUtf8(target.stem());
    if (!ofFolder_)
      std::erase_if(project_.worlds, [&](const json::CookedWorldEntry& world) { return world.name != stem; });
    // Another file that lies in a project's folder is not held to its settings.
    if (!ofFolder_ && project_.worlds.empty() && !options.settings) project_ = {};
    if (!options.maxGrowth) gate_.growth = project_.settings.maxGrowth.value_or(kDefaultGrowth);
    files_ = ofFolder_ ? listDatabases(options.target, !project_.worlds.empty())
                       : std::map<std::string, std::string>{{stem, options.target}};
    if (!options.base) return;
    if (ofFolder_ && !isFolder(*options.base))
      throw std::runtime_error(*options.base + ": is no folder; the base of a folder of databases is another one");
    baseFiles_ = isFolder(*options.base) ? listDatabases(*options.base)
                                         : std::map<std::string, std::string>{{stem, *options.base}};
  }

  /// `withChanges` also compares each world's content with its base's.
  std::vector<WorldCheck> checkWorlds(bool withChanges) {
    std::vector<WorldCheck> checks;
    for (const json::CookedWorldEntry& world : project_.worlds) {
      if (world.failure.empty() && files_.contains(world.name)) continue;
      checks.push_back(
          uncookedWorld(world.name, gate_,
                        world.failure.empty() ? "its database is missing; cook the project again" : world.failure));
    }
    for (const auto& [name, file] : files_) {
      if (std::ranges::count(checks, name, &WorldCheck::name) == 0)
        checks.push_back(checkWorld(name, file, withChanges));
    }
    requireAllNamesUsed(checks);
    applyBaselines(checks);
    return checks;
  }

  std::vector<std::string> goneWorlds() const {
    std::vector<std::string> names;
    for (const auto& [name, file] : baseFiles_) {
      if (ofFolder_ && !files_.contains(name) &&
          std::ranges::count(project_.worlds, name, &json::CookedWorldEntry::name) == 0)
        names.push_back(name);
    }
    return names;
  }

 private:
  Gate gateOf(Catalog& catalog) {
    Gate gate = gate_;
    if (ofFolder_) gate.layers = narrowedTo(catalog.index(), gate.layers);
    Statement map = catalog.sql().prepare("SELECT name, file FROM levels LIMIT 1");
    const bool hasMap = map.step();
    for (const json::WorldEntry& entry : project_.settings.worlds) {
      if (!hasMap || !json::namesWorld(entry.name, map.text(0), map.text(1))) continue;
      usedEntries_.insert(entry.name);
      inheritUnset(gate.limits, entry.budgets);
      if (!entry.layerSets.empty()) gate.layerSets = entry.layerSets;
    }
    inheritUnset(gate.limits, project_.settings.budgets);
    for (const std::vector<std::string>& set : gate.layerSets)
      aboutFile(project_.settingsName, [&] { withOnlyLayers(catalog.index(), set); });
    return gate;
  }

  WorldCheck checkWorld(const std::string& name, const std::string& file, bool withChanges) {
    WorldCheck check{.name = ofFolder_ ? name : "", .database = openDatabase(file, console_)};
    const auto base = baseFiles_.find(name);
    if (base != baseFiles_.end()) check.base = openDatabase(base->second, console_);
    aboutFile(check.base ? file + " against " + base->second : file, [&] {
      check.gate = gateOf(check.database->catalog);
      measureWorld(check);
      if (!withChanges || !check.base) return;
      check.changes = compareCells(check.base->catalog, check.database->catalog, true);
      check.changes->assets = compareAssets(check.base->weights, check.database->weights);
      check.changes->world = check.name;
    });
    return check;
  }

  void requireAllNamesUsed(std::span<const WorldCheck> checks) const {
    if (!ofFolder_ || !std::ranges::all_of(checks, [](const WorldCheck& check) { return check.database != nullptr; }))
      return;
    for (const LayerSetting& setting : options_.layers.settings) {
      const auto hasIt = [&](const WorldCheck& check) {
        return hasRuntimeLayer(check.database->catalog.index(), setting.layer);
      };
      if (std::ranges::none_of(checks, hasIt))
        throw std::runtime_error(
            fmt::format("{}: no world has the runtime data layer \"{}\"", options_.target, setting.layer));
    }
    for (const json::WorldEntry& entry : project_.settings.worlds) {
      if (usedEntries_.contains(entry.name)) continue;
      throw std::runtime_error(
          fmt::format("{}: lists the world \"{}\", which is not in {}; cook again, or correct the name",
                      project_.settingsName, entry.name, options_.target));
    }
  }

  void applyBaselines(std::span<WorldCheck> checks) {
    std::optional<NamedText> text = project_.baseline;
    if (const std::optional<std::string>& file = options_.newBaseline) {
      std::set<std::string> lines;
      for (const WorldCheck& check : checks) addBaselineLines(check.lists, lines);
      text = {*file, makeBaseline(lines)};
      writeOutput(toPath(*file), kBaseline, text->text);
    } else if (const std::optional<std::string>& given = options_.baseline) {
      text = {*given, aboutFile(*given, [&] { return readFile(toPath(*given)); })};
    }
    Baseline baseline = text ? aboutFile(text->name, [&] { return Baseline(text->text); }) : Baseline();
    for (WorldCheck& check : checks) applyBaseline(check, baseline);
    // A project's baseline is for its other worlds too.
    if (!text || baseline.unusedCount() == 0 || (!ofFolder_ && !project_.worlds.empty())) return;
    console_.err << fmt::format("{}: note: it still excuses {} that the world no longer has\n",
                                terminalText(text->name), counted(baseline.unusedCount(), "finding"));
  }

  const CheckOptions& options_;
  Console& console_;
  Gate gate_;
  bool ofFolder_;
  ProjectGate project_;
  std::map<std::string, std::string> files_, baseFiles_;
  std::set<std::string> usedEntries_;
};

int runCheck(const CheckOptions& options, Console& console) {
  const bool markdown = isMarkdown(options.format);
  const RowFormat format = markdown ? RowFormat::Table : parseFormat(options.format);
  const std::size_t top = parseTop(options.top, format, 5);
  if (options.newBaseline) checkOutput(toPath(*options.newBaseline), kBaseline);
  CheckRun run(options, console);
  const std::vector<WorldCheck> checks = run.checkWorlds(markdown);
  return aboutFile(options.target, [&] {
    if (markdown) console.out << makeCheckComment(checks, run.goneWorlds());
    if (!markdown) printCheckReport(checks, format, top, console.out);
    const std::vector<std::string> causes = causesOfFailure(checks);
    if (!causes.empty()) throw InputError(fmt::format("the check failed with {}", fmt::join(causes, " and ")));
    return kExitSuccess;
  });
}

}  // namespace

void addCheckCommand(const AddCommand& add) {
  const auto options = std::make_shared<CheckOptions>();
  add("check", "Hold worlds to budgets, list what is wrong with them, and fail on what is new",
      "worldcook check island.cells --max-resident 64MiB --strict --baseline known.txt\n  worldcook check cooked "
      "--base cooked-main --max-growth 2% --format markdown")
      .required("DB", options->target, "A cell database, or a folder of them")
      .option("--base", "OLD", options->base, "Fail only on what is new or worse than in this database or folder")
      .option("--max-growth", "LIMIT", options->maxGrowth,
              "What the worst position and the always loaded set may gain over the base, as a share or a size (2%)")
      .option("--max-resident", "SIZE", options->maxResident, "The most that one source may need at any position")
      .option("--max-cell", "SIZE", options->maxCell, "The most for one streamed cell")
      .option("--max-persistent", "SIZE", options->maxPersistent, "The most that may be always loaded")
      .layerOptions(options->layers)
      .flag("--strict", options->strict, "Fail on findings too")
      .option("--baseline", "FILE", options->baseline, "Excuse the findings in this file")
      .option("--write-baseline", "FILE", options->newBaseline, "Write today's findings and warnings as a baseline")
      .option("--settings", "FILE", options->settings,
              "Take budgets from this worldcook.json (that of the project that was cooked)")
      .option("--top", "N", options->top, "Entries to show of each list (5 in a table, otherwise all)")
      .option("--format", "FORMAT", options->format, kMarkdownFormatHelp)
      .run([options](Console& console) { return runCheck(*options, console); });
}

}  // namespace worldcook

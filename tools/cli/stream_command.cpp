#include <fmt/format.h>

#include <ostream>

#include "base/system/files.h"
#include "base/text/escaping.h"
#include "base/text/units.h"
#include "tools/cli/command_line.h"
#include "tools/cli/option_values.h"
#include "tools/stream/playback_report.h"
#include "tools/stream/standing_sources.h"

namespace worldcook {
namespace {

struct Options {
  std::string database;
  std::vector<std::string> points;
  std::vector<LayerSetting> layers;
  std::optional<std::string> route, format, bandwidth, cache, maxResident;
  std::optional<double> latency, actorCost, unloadMargin;
  std::optional<int> maxLoading, maxLate, maxStalls, maxReloads;
  bool server = false, realTime = false, changes = false;
};

template <class Number>
std::optional<Number> notNegative(std::string_view option, std::optional<Number> value) {
  if (value && *value < 0) throw UsageError(fmt::format("{} cannot be negative", option));
  return value;
}

PlayOptions playOptions(const Options& given) {
  PlayOptions play{.realTime = given.realTime};
  play.layers = given.layers;
  StreamerOptions& streaming = play.streaming;
  if (given.server) streaming.role = NetRole::DedicatedServer;
  if (given.cache) streaming.cacheBytes = parseSize("--cache", *given.cache);
  if (const auto count = notNegative("--max-loading", given.maxLoading)) streaming.maxLoadingCells = *count;
  if (const auto margin = notNegative("--unload-margin", given.unloadMargin)) streaming.unloadMargin = *margin;

  if (given.realTime && (given.bandwidth || given.latency || given.actorCost)) {
    throw UsageError("--bandwidth, --latency and --actor-cost describe the simulation, which --real-time replaces");
  }
  if (given.bandwidth) play.disk.bytesPerSecond = static_cast<double>(parseSize("--bandwidth", *given.bandwidth));
  if (play.disk.bytesPerSecond == 0) throw UsageError("--bandwidth must be at least one byte a second");
  if (const auto latency = notNegative("--latency", given.latency)) play.disk.latency = *latency / 1000;
  if (const auto cost = notNegative("--actor-cost", given.actorCost)) play.secondsPerActor = *cost / 1000;
  return play;
}

PlaybackLimits limits(const Options& given) {
  PlaybackLimits result{notNegative("--max-late", given.maxLate), notNegative("--max-stalls", given.maxStalls),
                        notNegative("--max-reloads", given.maxReloads)};
  if (given.maxResident) result.residentBytes = parseSize("--max-resident", *given.maxResident);
  return result;
}

int report(const Options& given, const std::vector<std::string>& warnings, const std::vector<CellFailure>& failures,
           std::vector<std::string> errors, Console& console) {
  for (const CellFailure& failure : failures) errors.push_back("cell " + failure.name + ": " + failure.error);
  for (const std::string& text : warnings) console.err << terminalText(given.database + ": warning: " + text) << '\n';
  for (const std::string& text : errors) console.err << terminalText(given.database + ": error: " + text) << '\n';
  return errors.empty() ? kExitSuccess : kExitFailure;
}

int stand(const Options& given, Console& console) {
  if (given.realTime || given.changes || given.maxLate || given.maxStalls || given.maxReloads || given.maxResident) {
    throw UsageError("--real-time, --changes and the limits on a playback need --route");
  }
  std::vector<Vec3> points;
  points.reserve(given.points.size());
  for (const std::string& point : given.points) points.push_back(parsePoint("--at", point));
  const RowFormat format = parseFormat(given.format);
  const PlayOptions play = playOptions(given);
  const Residency residency = streamAround(toPath(given.database), points, play.streaming, play.layers);

  RowPrinter rows(console.out, format, {"cell", "state"});
  for (const Residency::Entry& entry : residency.cells) rows.add({entry.cell, toString(entry.state)});
  rows.finish();
  if (format == RowFormat::Table) {
    console.err << fmt::format("{}, {}, {} resident\n", counted(residency.cells.size(), "cell"),
                               counted(residency.actors, "actor"), formatBytes(residency.residentBytes));
  }
  return report(given, residency.warnings, residency.failures, {}, console);
}

int follow(const Options& given, const std::string& routeFile, Console& console) {
  const RowFormat format = parseFormat(given.format);
  const PlayOptions play = playOptions(given);
  const PlaybackLimits allowed = limits(given);
  const Route route = readRoute(toPath(routeFile));
  const Playback playback = playRoute(toPath(given.database), route, play);
  if (given.changes) {
    printChanges(playback, format, console.out);
  } else if (format == RowFormat::Table) {
    printStory(playback, route, play, console.out);
  } else {
    printTotals(playback, route, format, console.out);
  }
  return report(given, playback.warnings, playback.failures, findOverruns(playback, allowed), console);
}

}  // namespace

void addStreamCommand(const AddCommand& add) {
  const auto options = std::make_shared<Options>();
  add("stream", "Stream a database around a point, or along a route",
      "worldcook stream island.cells --at -32000,0,0 --layer Night=activated\n"
      "  worldcook stream island.cells --route sample_content/island.route.json --max-late 0")
      .required("DB", options->database, "The cell database")
      .option("--at", "X,Y,Z", options->points, "Stream until complete, and list the cells in memory; may be repeated")
      .option("--route", "FILE", options->route, "Play a route, and report how streaming kept up")
      .layerOption(options->layers)
      .flag("--server", options->server, "Stream as a dedicated server")
      .option("--format", "FORMAT", options->format, kFormatHelp)
      .flag("--changes", options->changes, "List each change of a cell's state along the route")
      .flag("--real-time", options->realTime, "Use the real clock and disk")
      .option("--bandwidth", "SIZE", options->bandwidth, "What the simulated disk reads in a second (100MB)")
      .option("--latency", "MS", options->latency, "Its delay before each read (5)")
      .option("--actor-cost", "MS", options->actorCost, "The simulated time to activate one actor (0.02)")
      .option("--cache", "SIZE", options->cache, "How much of the released cells to keep (64MiB)")
      .option("--unload-margin", "CM", options->unloadMargin, "Keep cells this far beyond the loading range (0)")
      .option("--max-loading", "N", options->maxLoading, "Loads under way at once; 0 is no limit (4)")
      .option("--max-late", "N", options->maxLate, "Fail on more late cells than this")
      .option("--max-stalls", "N", options->maxStalls, "Fail on more stalls than this")
      .option("--max-reloads", "N", options->maxReloads, "Fail on more reloads than this")
      .option("--max-resident", "SIZE", options->maxResident, "Fail on a higher peak of resident bytes than this")
      .run([options](Console& console) {
        if (options->route && options->points.empty()) return follow(*options, *options->route, console);
        if (!options->route && (options->server || !options->points.empty())) return stand(*options, console);
        throw UsageError("give either --at X,Y,Z or --route FILE");
      });
}

}  // namespace worldcook

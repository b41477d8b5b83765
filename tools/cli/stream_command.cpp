#include <fmt/format.h>

#include <ostream>

#include "base/system/files.h"
#include "base/system/output_file.h"
#include "base/text/escaping.h"
#include "base/text/units.h"
#include "tools/check/baseline.h"
#include "tools/cli/inspect_commands.h"
#include "tools/cli/option_values.h"
#include "tools/stream/playback_gate.h"
#include "tools/stream/playback_report.h"
#include "tools/stream/standing_sources.h"
#include "tools/stream/tour.h"

namespace worldcook {
namespace {

constexpr OutputKind kSavedTour = {
    "a tour that worldcook saved",
    [](const std::filesystem::path& file) { return startOfFile(file).find(kTourSource) != std::string::npos; },
    ".route.json"};

struct Options {
  std::string database;
  std::vector<std::string> points;
  LayerChoice layers;
  std::optional<std::string> route, tour, savedTour, format, bandwidth, cache, maxResident, baseline;
  std::optional<double> latency, actorCost, unloadMargin;
  std::optional<int> maxLoading, maxLate, maxStalls, maxReloads;
  bool server = false, realTime = false, changes = false, late = false;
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

// A limit says nothing about assets that have no weight.
void addUnweighedError(const Options& given, std::vector<std::string> unweighed, std::vector<std::string>& errors) {
  if (const std::optional<std::string>& file = given.baseline) {
    const Baseline baseline = aboutFile(*file, [&] { return Baseline(readFile(toPath(*file))); });
    std::erase_if(unweighed, [&](const std::string& path) { return baseline.has("missing-asset", path); });
  }
  if (unweighed.empty() || !(given.maxResident || given.maxLate || given.maxStalls)) return;
  errors.push_back(
      fmt::format("{} could not be weighed, such as {}, so the limits are not known to hold; restore them, or excuse "
                  "them with --baseline",
                  counted(unweighed.size(), "loaded asset"), unweighed[0]));
}

int stand(const Options& given, Console& console) {
  const PlaybackLimits allowed = limits(given);
  if (given.realTime || given.changes || given.late || allowed.aboutStreaming())
    throw UsageError("--real-time, --changes, --late and the limits on a playback need --route or --tour");
  std::vector<Vec3> points;
  points.reserve(given.points.size());
  for (const std::string& point : given.points) points.push_back(parsePoint("--at", point));
  const RowFormat format = parseFormat(given.format);
  const PlayOptions play = playOptions(given);
  const Residency residency = streamAround(toPath(given.database), points, play.streaming, play.layers);

  RowPrinter rows(console.out, format, {"cell", "state"});
  for (const Residency::Entry& entry : residency.cells) rows.add({entry.cell, toString(entry.state)});
  rows.finish();
  if (residency.hasDirectWeights) noteDirectWeights(given.database, console);
  if (format == RowFormat::Table || !residency.unweighed.empty()) {
    console.err << terminalText(fmt::format(
                       "{}, {}, {} resident{}{}", counted(residency.cells.size(), "cell"),
                       counted(residency.actors, "actor"), formatBytes(residency.residentBytes),
                       residency.layers.empty() ? "" : ", " + residency.layers,
                       residency.unweighed.empty()
                           ? ""
                           : fmt::format("; {} could not be weighed", counted(residency.unweighed.size(), "asset"))))
                << '\n';
  }
  std::vector<std::string> errors = findOverruns({.peakResidentBytes = residency.residentBytes}, allowed);
  addUnweighedError(given, residency.unweighed, errors);
  return report(given, residency.warnings, residency.failures, errors, console);
}

// The tour's text sets its layers, so that the saved route plays the same.
Route planTour(const Options& given, const std::string& speedText) {
  const double speed = parseSpeed("--tour", speedText);
  std::string text = aboutFile(given.database, [&] {
    WeighedDatabase opened(toPath(given.database));
    return makeTour(opened.weights, chooseLayers(opened.catalog.index(), given.layers), speed);
  });
  if (given.savedTour) writeOutput(toPath(*given.savedTour), kSavedTour, text);
  return parseRoute(given.savedTour.value_or("the tour"), std::move(text));
}

int follow(const Options& given, Console& console) {
  const RowFormat format = parseFormat(given.format);
  PlayOptions play = playOptions(given);
  const PlaybackLimits allowed = limits(given);
  if (given.changes && given.late) throw UsageError("give either --changes or --late");
  if (given.tour) play.layers = {};
  const Route route = given.tour ? planTour(given, *given.tour) : readRoute(toPath(given.route.value_or("")));
  Playback playback = playRoute(toPath(given.database), route, play);
  if (playback.hasDirectWeights) noteDirectWeights(given.database, console);
  if (given.changes) {
    printChanges(playback, format, console.out);
  } else if (given.late) {
    printLateCells(playback, format, console.out);
  } else if (format == RowFormat::Table) {
    printStory(playback, route, play, console.out);
  } else {
    printTotals(playback, route, format, console.out);
  }
  std::vector<std::string> errors = findOverruns(playback, allowed);
  std::ranges::move(findUntested(playback, route, play, allowed),
                    std::back_inserter(allowed.any() ? errors : playback.warnings));
  addUnweighedError(given, playback.unweighed, errors);
  return report(given, playback.warnings, playback.failures, errors, console);
}

}  // namespace

void addStreamCommand(const AddCommand& add) {
  const auto options = std::make_shared<Options>();
  add("stream", "Stream a database around a point, along a route, or on a tour",
      "worldcook stream island.cells --at -32000,0,0 --layer Night=activated\n"
      "  worldcook stream island.cells --route sample_content/island.route.json --max-late 0")
      .required("DB", options->database, "The cell database")
      .option("--at", "X,Y,Z", options->points, "Stream until complete, and list the cells in memory; may be repeated")
      .option("--route", "FILE", options->route, "Play a route, and report how streaming kept up")
      .option("--tour", "SPEED", options->tour,
              "Play a route through all of the world, with every layer on: centimetres a second, or 30m/s, or 100km/h")
      .option("--save-route", "FILE", options->savedTour, "Save the tour as a route")
      .layerOptions(options->layers)
      .flag("--server", options->server, "Stream as a dedicated server")
      .option("--format", "FORMAT", options->format, kFormatHelp)
      .flag("--changes", options->changes, "List each change of a cell's state along the route")
      .flag("--late", options->late, "List each late cell, with its place, weight and heaviest assets")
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
      .option("--baseline", "FILE", options->baseline, "Excuse the missing assets in this file")
      .run([options](Console& console) {
        const int ways = options->route.has_value() + options->tour.has_value() + !options->points.empty();
        if (ways > 1 || (ways == 0 && !options->server))
          throw UsageError("give one of --at X,Y,Z, --route FILE and --tour SPEED");
        if (options->savedTour && !options->tour) throw UsageError("--save-route needs --tour");
        return options->route || options->tour ? follow(*options, console) : stand(*options, console);
      });
}

}  // namespace worldcook

#include "cooker/project/project_cook.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "cooker/cook/depfile.h"
#include "cooker/cook/map_cook.h"
#include "cooker/cook/outputs.h"
#include "cooker/project/cooked_folder.h"
#include "formats/core/names.h"
#include "formats/level/editor_text.h"

namespace worldcook {
namespace {

using WallClock = std::chrono::steady_clock;

double secondsSince(WallClock::time_point start) {
  return std::chrono::duration<double>(WallClock::now() - start).count();
}

struct Candidate {
  ProjectMap map;
  MapLocation location;
  CookOptions options;
  std::unique_ptr<MapCook> cook;  // Null unless it has been scanned.
  std::set<std::string> placedFiles;
  CookResult result;
};

class ProjectCook {
 public:
  ProjectCook(Project& project, const MapLocation& location, const CookOptions& options)
      : project_(project),
        location_(location),
        options_(options),
        folder_(options.output.value_or(""), options.output && !options.dryRun),
        inputs_(project),
        shared_{{{options.memory,
                  options.dryRun || !options.output ? std::nullopt : std::optional(folder_.manifestFile())}}} {}

  ProjectResult run() {
    ProjectMaps maps = findProjectMaps(location_, folder_.formerWorlds(), inputs_, diagnostics_);
    reportFailedReads(inputs_, diagnostics_);
    result_.leftOut = std::move(maps.leftOut);
    // Without its settings, or with a folder that cannot be listed, it is not known which the worlds are.
    if (countOf(diagnostics_.sorted(), Severity::Error) == 0) cookWorlds(maps);
    summarise();
    writeFolder(maps.settings);
    return std::move(result_);
  }

  std::vector<std::string> watchedPaths() const {
    std::set<std::string> paths;
    const auto add = [&](const Inputs& inputs) {
      std::ranges::move(inputs.watchedPaths(), std::inserter(paths, paths.end()));
    };
    add(inputs_);
    for (const Candidate& candidate : candidates_) {
      if (candidate.cook) add(candidate.cook->inputs());
    }
    return {paths.begin(), paths.end()};
  }

 private:
  void addCandidate(const ProjectMap& map, bool isAlone) {
    Candidate& candidate = candidates_.emplace_back(Candidate{map, location_, options_});
    candidate.location.map = map.file;
    candidate.options.depfile = candidate.options.report = std::nullopt;
    if (options_.output) candidate.options.output = folder_.databaseOf(map.name);
    if (!isAlone) candidate.options.terminal = nullptr;
  }

  // A map that places its own placer is cooked, so that the cycle is reported.
  const Candidate* placerOf(const Candidate& placed) const {
    const auto places = [&](const Candidate& other) {
      return other.placedFiles.contains(placed.map.file) && !placed.placedFiles.contains(other.map.file);
    };
    const auto found = std::ranges::find_if(candidates_, places);
    return isListed_ || found == candidates_.end() ? nullptr : &*found;
  }

  template <class Passes>
  void scanWhere(const Passes& passes) {
    std::vector<Candidate*> chosen;
    for (Candidate& candidate : candidates_) {
      if (!candidate.cook && passes(candidate)) chosen.push_back(&candidate);
    }
    parallelJobs(chosen.size(), [&](std::size_t i) {
      Candidate& candidate = *chosen[i];
      const auto start = WallClock::now();
      candidate.cook = std::make_unique<MapCook>(project_, candidate.location, candidate.options, &shared_);
      const std::vector<std::string>& placed = candidate.cook->scan();
      candidate.placedFiles.insert(placed.begin(), placed.end());
      candidate.result.seconds = secondsSince(start);
    });
  }

  void cookWorlds(const ProjectMaps& maps) {
    isListed_ = !maps.settings.worlds.empty();
    for (const ProjectMap& map : maps.candidates) addCandidate(map, maps.candidates.size() == 1);
    // The former worlds' caches say what they place, which then need not be read to know that it is no world.
    const std::set<std::string> former = folder_.formerWorlds();
    scanWhere([&](const Candidate& candidate) { return former.contains(candidate.map.file); });
    scanWhere([&](const Candidate& candidate) { return placerOf(candidate) == nullptr; });
    for (Candidate& candidate : candidates_) {
      const Candidate* placer = placerOf(candidate);
      if (placer)
        result_.leftOut.push_back({candidate.map.package, candidate.map.file, "", "placed by " + placer->map.package});
      if (!placer) worlds_.push_back(&candidate), prepareOutputs(candidate.options);
    }
    for (ProjectMap& map : result_.leftOut) {
      const Candidate* placer = placerOf({map});
      if (placer) map.whyLeftOut = "placed by " + placer->map.package;
    }
    parallelJobs(worlds_.size(), [&](std::size_t i) {
      const auto start = WallClock::now();
      const double scanSeconds = worlds_[i]->result.seconds;
      worlds_[i]->result = worlds_[i]->cook->finish();
      worlds_[i]->result.seconds = scanSeconds + secondsSince(start);
    });
    if (worlds_.empty()) {
      diagnostics_.error(
          "no-world", {location_.projectFile},
          fmt::format(R"(the project has no partitioned map; list the maps to cook under "worlds" in {})",
                      json::kSettingsName));
    }
    reportUnusedClasses(maps.settings);
  }

  void reportUnusedClasses(const json::SettingsFile& settings) {
    std::set<std::string> used;
    for (const Candidate* world : worlds_) {
      if (countOf(world->result.totals.diagnostics, Severity::Error) > 0) return;
      used.insert(world->result.totals.userClasses.begin(), world->result.totals.userClasses.end());
    }
    for (const json::ClassSettings& entry : settings.classes) {
      if (used.contains(entry.name) || worlds_.empty()) continue;
      diagnostics_.warn(
          "unused-class", {std::string(json::kSettingsName)},
          fmt::format("no actor of any world is of the class \"{}\"; correct its name, or remove it", entry.name),
          entry.name);
    }
  }

  void summarise() {
    CookResult& whole = result_.whole;
    whole.projectFolder = folderForMessages(location_, options_.map);
    whole.totals.diagnostics = diagnostics_.sorted();
    whole.failed = std::ranges::any_of(whole.totals.diagnostics, std::bind_front(&CookOptions::failsFor, &options_));
    whole.excusedWarnings = std::erase_if(whole.totals.diagnostics, std::bind_front(&CookOptions::excuses, &options_));
    whole.output = options_.dryRun   ? OutputState::DryRun
                   : worlds_.empty() ? OutputState::NotWritten
                                     : OutputState::Unchanged;
    for (Candidate* world : worlds_) {
      CookResult& result = world->result;
      if (result.totals.world.empty()) result.totals.world = world->map.name;
      whole.failed |= result.failed;
      if (result.output == OutputState::Written) whole.output = OutputState::Written;
      whole.rebuiltCells += result.rebuiltCells;
      for (const auto total :
           {&CookTotals::actors, &CookTotals::embeddedActors, &CookTotals::estimatedBounds, &CookTotals::cells,
            &CookTotals::levels, &CookTotals::rawBytes, &CookTotals::databaseBytes})
        whole.totals.*total += result.totals.*total;
      if (!result.cacheProblem.empty()) whole.cacheProblem = result.cacheProblem;
      result_.worlds.push_back(result);
      result_.databases.push_back(toUtf8(folder_.databaseOf(world->map.name)));
    }
    std::ranges::sort(result_.leftOut, {}, [](const ProjectMap& map) { return std::tie(map.whyLeftOut, map.package); });
  }

  std::string failureOf(const CookResult& result) const {
    const std::vector<Diagnostic>& all = result.totals.diagnostics;
    const auto cause = std::ranges::find_if(all, std::bind_front(&CookOptions::failsFor, &options_));
    if (result.output != OutputState::NotWritten || cause == all.end()) return "";
    return fmt::format("{}: {} [{}]", cause->file, cause->message, cause->code);
  }

  void writeFolder(const json::SettingsFile& settings) {
    if (worlds_.empty()) return folder_.markAllFailed(failureOf(result_.whole));
    json::ProjectManifest manifest;
    for (const Candidate* world : worlds_)
      manifest.worlds.push_back({world->map.name, world->map.package, world->map.file, failureOf(world->result)});
    const auto textOf = [&](std::string_view path) {
      const std::optional<InputFile> file = path.empty() ? std::nullopt : inputs_.find(path);
      return file ? decodeEditorText(inputs_.read(file->path)) : "";
    };
    manifest.settings = textOf(json::kSettingsName), manifest.baseline = textOf(settings.baseline);
    result_.removedDatabases =
        folder_.replaceManifest(std::move(manifest), location_.root / toPath(location_.projectFile));
  }

  Project& project_;
  const MapLocation& location_;
  const CookOptions& options_;
  CookedFolder folder_;
  Inputs inputs_;
  Diagnostics diagnostics_;
  SharedScan shared_;
  bool isListed_ = false;
  std::deque<Candidate> candidates_;
  std::vector<Candidate*> worlds_;
  ProjectResult result_;
};

}  // namespace

bool isProjectFile(const std::filesystem::path& file) {
  return foldCase(toUtf8(file)).ends_with(".uproject");
}

MapLocation locateProject(const std::filesystem::path& projectFile) {
  if (!os::status(projectFile)) throw InputError(toUtf8(projectFile) + ": there is no such file");
  const std::string name = toUtf8(projectFile.filename());
  return {std::filesystem::weakly_canonical(std::filesystem::absolute(projectFile).parent_path()), name, name};
}

ProjectResult cookProject(Project& project, const MapLocation& location, const CookOptions& options) try {
  const auto start = WallClock::now();
  CookOptions ownOutputs = options;
  ownOutputs.output.reset();
  prepareOutputs(ownOutputs);
  ProjectCook cook(project, location, options);
  ProjectResult result = cook.run();
  if (options.depfile && options.output && (!result.whole.failed || options.keepGoing)) {
    ownOutputs.output = *options.output / json::kManifestName;
    result.whole.unreadableToNinja = writeDepfile(ownOutputs, location, cook.watchedPaths());
  }
  result.whole.seconds = secondsSince(start);
  if (options.report) writeOutput(*options.report, kReportOutput, reportOf(result.whole, result.worlds));
  return result;
} catch (const std::system_error& error) {
  throwUnwritable(options.output.value_or("the output"), error.code().message());
}

}  // namespace worldcook

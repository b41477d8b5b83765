#include "cooker/cook/cook.h"

#include <fmt/format.h>

#include "cooker/cook/explanation.h"
#include "cooker/cook/outputs.h"
#include "cooker/write/saved_data_reader.h"

namespace worldcook {
namespace {

namespace fs = std::filesystem;

void countWorld(const ResolvedWorld& world, const Partition& partition, CookSummary& summary) {
  summary.world = partition.index.world;
  summary.engine = fmt::format("5.{}", world.settings.engine);
  summary.actors = partition.actors.size();
  summary.embeddedActors = summary.actors - world.resolved[0].clusters.items.size();
  summary.cells = partition.index.cells.size();
  summary.levels = world.resolved.size();
  for (const Instance& instance : world.expansion.instances)
    summary.estimatedBounds += world.resolved[instance.level].estimatedBounds;
  for (std::size_t i = 0; i < world.uses.size(); ++i) {
    if (world.uses[i].editorStreamsWhole) summary.editorStreamsWhole.push_back(world.levels.containers[i].level.name);
  }
  std::ranges::sort(summary.editorStreamsWhole);
}

class Cook {
 public:
  Cook(const CookOptions& options, CookResult& result)
      : options_(options),
        result_(result),
        location_(locateProject(options.map)),
        cache_(options.useCache && options.output ? CacheReader::open(cachePathOf(*options.output)) : std::nullopt),
        inputs_(location_.root, cache_.has_value()),
        progress_(options.terminal),
        savedData_(options.memory, options.dryRun ? std::nullopt : options.output),
        context_{{.placementOnly = options.dryRun, .boundsPad = options.boundsPad},
                 inputs_,
                 diagnostics_,
                 progress_,
                 savedData_} {}

  void run() {
    result_.projectFolder = folderForMessages(location_, options_.map);
    if (isUpToDate()) {
      result_.summary = cache_->head().summary;
      result_.output = OutputState::Unchanged;
      if (options_.explain) result_.explanation = {"No cell was rebuilt: nothing has changed"};
      checkOutputsAreNoInputs(options_, inputs_);
    } else {
      runStages();
    }
    result_.failed = hasFailed();
    if (options_.depfile && options_.output && result_.output != OutputState::NotWritten) {
      writeFile(*options_.depfile, depfileOf(options_, inputs_));
    }
  }

 private:
  std::string savedOptions() const {
    return saveToString(std::vector{toUtf8(location_.root), location_.map, location_.projectFile,
                                    saveToString(options_.engine), saveToString(options_.grids),
                                    saveToString(options_.boundsPad), saveToString(options_.keepUntagged),
                                    saveToString(options_.compression)});
  }

  bool hasFailed() const {
    const std::vector<Diagnostic>& diagnostics = result_.summary.diagnostics;
    return options_.strict ? !diagnostics.empty() : countOf(diagnostics, Severity::Error) > 0;
  }

  bool isUpToDate() {
    if (!cache_ || options_.dryRun) return false;
    const CacheHead& head = cache_->head();
    history_.optionsChanged = head.options != savedOptions();
    history_.changed = inputs_.changedSince(head.observations);
    const auto output = os::status(*options_.output);
    // An error may have been the disk's, and not the file's, so it is never replayed.
    return !history_.optionsChanged && history_.changed.empty() && output && stampOfOutput(*output) == head.output &&
           countOf(head.summary.diagnostics, Severity::Error) == 0;
  }

  std::optional<ResolvedWorld> readWorld(Project& project) {
    std::optional<Container> main = loadMainLevel(project, location_.map, diagnostics_);
    if (!main) return std::nullopt;
    Levels levels = loadLevels(std::move(*main), project, diagnostics_);
    WorldSettings settings = makeWorldSettings(levels, project, options_.engine, options_.grids, diagnostics_);
    return resolveWorld(std::move(levels), std::move(settings), project, options_.keepUntagged, diagnostics_);
  }

  void runStages() {
    inputs_.forgetQuestions();
    if (cache_) previousBlocks_ = cache_->load(context_);
    progress_.begin("Reading actors:");
    const std::unique_ptr<Project> project = openProject(location_, context_);
    const std::optional<ResolvedWorld> world = readWorld(*project);
    std::optional<Partition> partition;
    if (world) countWorld(*world, partition.emplace(partitionWorld(*world, diagnostics_)), result_.summary);
    result_.summary.diagnostics = diagnostics_.sorted();
    checkOutputsAreNoInputs(options_, inputs_);
    if (options_.dryRun) result_.output = OutputState::DryRun;
    if (options_.dryRun || !world || (hasFailed() && !options_.keepGoing)) return;
    try {
      write(*world, *partition, *project);
    } catch (const ChangedDuringCook& change) {
      diagnostics_.error("changed-during-cook", {change.what()}, "changed while it was being cooked; cook again");
      result_.summary.diagnostics = diagnostics_.sorted();
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: cannot be written: {}", toUtf8(*options_.output), error.what()));
    }
  }

  CellDatabase* openPrevious() {
    if (!cache_) {
      history_.whyAllAnew =
          options_.useCache ? "there is no cache from this build of worldcook" : "--no-cache was given";
    } else if (cache_->head().compression != options_.compression) {
      history_.whyAllAnew = "the compression level changed";
    } else if (previousBlocks_.empty()) {
      history_.whyAllAnew = "the cache knows no earlier cell";
    } else {
      try {
        previous_.emplace(*options_.output);
      } catch (const InputError&) {
        history_.whyAllAnew = "the old output is missing or damaged";
      }
    }
    return previous_ ? &*previous_ : nullptr;
  }

  void write(const ResolvedWorld& world, Partition& partition, Project& project) {
    CellDatabase* previous = openPrevious();
    PendingFile pending(*options_.output);
    Written written = writeDatabase(world, partition, project, context_, result_.summary.diagnostics,
                                    {options_.compression, options_.keepUntagged, previous, previousBlocks_}, pending);
    result_.rebuiltCells = written.rebuiltCells.size();
    result_.summary.rawBytes = partition.index.rawBytesOf({0, static_cast<std::uint32_t>(written.blocks.size())});
    result_.summary.databaseBytes = pending.file().status().size;
    if (options_.explain) {
      CellDatabase cooked(pending.path());
      result_.explanation =
          explainCook(history_, world.levels, context_.memory, written.rebuiltCells, previous, cooked);
    }

    // The disk takes the database's last bytes while memory is freed and the cache is written.
    const std::optional<os::File> unchanged = outputIfSame(pending.file());
    if (!unchanged) pending.file().startSync();
    savedData_.release();
    std::optional<CacheWriter> cache;
    tryCache([&] {
      cache.emplace(cachePathOf(*options_.output)).writeScan(world.levels, context_.memory, std::move(written.blocks));
    });
    if (!unchanged) {
      pending.file().sync();
      pending.commit();
    }
    result_.output = unchanged ? OutputState::Unchanged : OutputState::Written;
    tryCache([&] {
      cache->commit({.options = savedOptions(),
                     .compression = options_.compression,
                     .output = stampOfOutput((unchanged ? *unchanged : pending.file()).status()),
                     .observations = inputs_.observations(),
                     .summary = result_.summary});
    });
  }

  std::optional<os::File> outputIfSame(const os::File& cooked) const {
    if (!os::status(*options_.output)) return std::nullopt;
    os::File output = os::File::open(*options_.output);
    return haveSameBytes(output, cooked) ? std::optional(std::move(output)) : std::nullopt;
  }

  // A cache that cannot be written only costs time.
  template <class Step>
  void tryCache(const Step& step) {
    try {
      if (options_.useCache && result_.cacheProblem.empty()) step();
    } catch (const std::system_error& error) {
      result_.cacheProblem = error.code().message();
    }
  }

  const CookOptions& options_;
  CookResult& result_;
  ProjectLocation location_;
  std::optional<CacheReader> cache_;
  Inputs inputs_;
  Diagnostics diagnostics_;
  Progress progress_;
  SavedDataStore savedData_;
  ScanContext context_;
  CookHistory history_;
  std::optional<CellDatabase> previous_;
  std::vector<BlockIdentity> previousBlocks_;
};

}  // namespace

std::string folderForMessages(const ProjectLocation& location, const fs::path& map) {
  const fs::path relative = location.root.lexically_relative(fs::current_path());
  return toUtf8(map.is_absolute() || relative.empty() ? location.root : relative);
}

CookResult cook(const CookOptions& options) try {
  const auto start = std::chrono::steady_clock::now();
  checkOutputPaths(options);
  if (options.output && !options.dryRun) {
    if (options.output->has_parent_path()) fs::create_directories(options.output->parent_path());
    removeAbandonedFiles(*options.output);
    removeAbandonedFiles(cachePathOf(*options.output));
  }
  CookResult result;
  runWithThreads(options.jobs, [&] { Cook(options, result).run(); });
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (options.report) writeFile(*options.report, reportOf(result));
  return result;
} catch (const std::system_error& error) {
  // Reading reports its own failures, file by file.
  throw InputError(
      fmt::format("{}: cannot be written: {}", toUtf8(options.output.value_or("the output")), error.code().message()));
}

}  // namespace worldcook

#include "cooker/cook/cook.h"

#include <fmt/format.h>

#include <chrono>

#include "cooker/assets/assets.h"
#include "cooker/cache/cook_cache.h"
#include "cooker/contain/contain.h"
#include "cooker/cook/changed_inputs.h"
#include "cooker/cook/depfile.h"
#include "cooker/cook/missing_actors.h"
#include "cooker/cook/outputs.h"
#include "cooker/partition/partition.h"
#include "cooker/resolve/resolve.h"
#include "cooker/sources/formats.h"
#include "cooker/sources/payload_reader.h"
#include "cooker/sources/scan.h"
#include "cooker/write/write_database.h"

namespace worldcook {
namespace {

void countWorld(const ResolvedWorld& world, const Partition& partition, CookTotals& totals) {
  totals.world = partition.index.world;
  totals.engine = fmt::format("5.{}", world.settings.engine);
  totals.actors = partition.actors.size();
  totals.embeddedActors = totals.actors;
  for (std::uint32_t root = 0; root < world.expansion.rootCount; ++root)
    totals.embeddedActors -= world.resolved[root].clusters.items.size();
  totals.cells = partition.index.cells.size();
  totals.levels = world.resolved.size();
  for (const Instance& instance : world.expansion.instances)
    totals.estimatedBounds += world.resolved[instance.level].estimatedBounds;
  for (std::size_t i = 0; i < world.uses.size(); ++i) {
    if (world.uses[i].editorStreamsWhole) totals.editorStreamsWhole.push_back(world.containers[i].level.name);
  }
  std::ranges::sort(totals.editorStreamsWhole);
}

class MapCook {
 public:
  MapCook(Project& project, const MapLocation& location, const CookOptions& options)
      : project_(project),
        location_(location),
        options_(options),
        cache_(options.useCache && options.output ? CacheReader::open(cachePathOf(*options.output)) : std::nullopt),
        progress_(options.terminal),
        store_{{options.memory, options.dryRun ? std::nullopt : options.output}} {}

  CookResult run() {
    result_.projectFolder = folderForMessages(location_, options_.map);
    if (isUpToDate()) {
      result_.totals = cache_->head().totals;
      result_.output = OutputState::Unchanged;
      if (options_.explain) result_.explanation = {"No cell was rebuilt: nothing has changed"};
      checkOutputsAreNoInputs(options_, *inputs_);
    } else {
      runStages();
    }
    result_.failed = hasFailed();
    if (options_.depfile && options_.output && result_.output != OutputState::NotWritten) {
      Depfile depfile = makeDepfile(options_, location_, *inputs_);
      writeOutput(*options_.depfile, kDepfileOutput, depfile.text);
      result_.unreadableToNinja = std::move(depfile.unreadableToNinja);
    }
    return std::move(result_);
  }

 private:
  std::string savedLocation() const {
    return saveToString(std::vector{toUtf8(location_.root), location_.map, location_.projectFile});
  }

  bool optionsChanged() const {
    return cache_ && (cache_->head().location != savedLocation() ||
                      saveToString(cache_->head().options) != saveToString(options_.world));
  }

  bool hasFailed() const {
    const std::vector<Diagnostic>& diagnostics = result_.totals.diagnostics;
    return options_.strict ? !diagnostics.empty() : countOf(diagnostics, Severity::Error) > 0;
  }

  bool isUpToDate() {
    if (!cache_ || options_.dryRun) return false;
    const CacheHead& head = cache_->head();
    changed_ = inputs_.emplace(project_).changedSince(head.dependencies);
    const auto output = os::status(*options_.output);
    // An error may have been the disk's, and not the file's, so it is never replayed.
    return !optionsChanged() && changed_.empty() && output && fingerprintOfOutput(*output) == head.output &&
           countOf(head.totals.diagnostics, Severity::Error) == 0;
  }

  std::optional<ResolvedWorld> readWorld(Source& source) {
    progress_.begin("Reading actors:");
    std::optional<ScannedLevel> main = scanMainLevel(source, location_.map, cached_.levels, diagnostics_);
    if (!main) return std::nullopt;
    ScannedWorld scanned = scanWorld(std::move(*main), source, cached_.levels, diagnostics_);
    reportMissingActors(scanned, options_.output, diagnostics_);
    return resolveWorld(containWorld(std::move(scanned), diagnostics_), options_.world, diagnostics_);
  }

  void runStages() {
    if (cache_) cached_ = cache_->load(store_.records);
    parallelFor(cached_.parsedFiles.size(), 1024,
                [&](std::size_t i) { project_.parsed.restore(std::move(cached_.parsedFiles[i])); });
    const std::unique_ptr<Source> source =
        openSource(location_, {.skipPayloads = options_.dryRun, .boundsPad = options_.world.boundsPad},
                   inputs_.emplace(project_), store_, progress_, diagnostics_);

    const std::optional<ResolvedWorld> world = readWorld(*source);
    const WorldAssets assets = world ? findAssets(*world,
                                                  {std::bind_front(&Source::findAsset, source.get()),
                                                   std::bind_front(&Source::hintForAsset, source.get())},
                                                  diagnostics_)
                                     : WorldAssets();
    const Partition partition = world ? partitionWorld(*world, diagnostics_) : Partition();
    if (world) countWorld(*world, partition, result_.totals);
    reportFailedReads(*inputs_, diagnostics_);
    result_.totals.diagnostics = diagnostics_.sorted();

    checkOutputsAreNoInputs(options_, *inputs_);
    if (options_.dryRun) result_.output = OutputState::DryRun;
    if (options_.dryRun || !world || (hasFailed() && !options_.keepGoing)) return;
    try {
      write({*world, assets, partition, result_.totals.diagnostics, options_.world}, *source);
    } catch (const ChangedDuringCook& change) {
      if (!reportFailedReads(*inputs_, diagnostics_))
        diagnostics_.error("changed-during-cook", {change.what()}, "changed while it was being cooked; cook again");
      result_.totals.diagnostics = diagnostics_.sorted();
    } catch (const InputError& error) {
      throwUnwritable(*options_.output, error.what());
    }
  }

  // Gives why it cannot be used, or nothing.
  std::string openPrevious(std::optional<MigratedDatabase>& previous) const try {
    if (!cache_) return options_.useCache ? "there is no cache from this build of worldcook" : "--no-cache was given";
    if (cache_->head().options.compression != options_.world.compression) return "the compression level changed";
    if (cached_.blocks.empty()) return "the cache knows no earlier cell";
    previous.emplace(*options_.output);
    return "";
  } catch (const InputError&) {
    return "the old output is missing or damaged";
  }

  void write(const CookedWorld& cooked, Source& source) {
    std::optional<MigratedDatabase> opened;
    const std::string whyAll = openPrevious(opened);
    const PreviousOutput previous{opened ? &*opened : nullptr, cached_.blocks};
    PendingFile pending(*options_.output);
    PayloadReader reader(source, *inputs_, store_.payloads);
    Written written =
        writeDatabase(cooked, std::bind_front(&PayloadReader::read, &reader), previous, pending, progress_);
    result_.rebuiltCells = written.rebuiltCells.size();
    result_.totals.rawBytes = written.rawBytes;
    result_.totals.databaseBytes = pending.file().status().size;

    if (options_.explain) {
      std::set<std::string> inputs = describeChangedInputs(changed_, cooked.world.containers, cached_.levels);
      if (optionsChanged()) inputs.insert("Changed options");
      MigratedDatabase after(pending.path());
      result_.explanation = options_.explain(written.rebuiltCells, whyAll, opened ? &*opened : nullptr, after);
      result_.explanation.insert(result_.explanation.begin(), inputs.begin(), inputs.end());
    }
    commit(pending, cooked.world, std::move(written.blocks));
  }

  void commit(PendingFile& pending, const ResolvedWorld& world, std::vector<BlockIdentity> blocks) {
    // The disk takes the database's last bytes while memory is freed and the cache is written.
    const std::optional<os::File> unchanged = outputIfSame(pending.file());
    if (!unchanged) pending.file().startSync();
    store_.payloads.release();
    std::optional<CacheWriter> cache;
    tryCache([&] {
      cache.emplace(cachePathOf(*options_.output))
          .writeScan(world.containers, inputs_->parsedFiles(), std::move(blocks));
    });
    if (!unchanged) pending.commitDurably();
    result_.output = unchanged ? OutputState::Unchanged : OutputState::Written;
    tryCache([&] {
      cache->commit({.location = savedLocation(),
                     .options = options_.world,
                     .output = fingerprintOfOutput((unchanged ? *unchanged : pending.file()).status()),
                     .dependencies = inputs_->dependencies(),
                     .totals = result_.totals});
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

  Project& project_;
  const MapLocation& location_;
  const CookOptions& options_;
  std::optional<CacheReader> cache_;
  Progress progress_;
  ActorStore store_;
  CachedScan cached_;
  std::vector<Dependency> changed_;
  std::optional<Inputs> inputs_;  // The last cook's questions, and then, if an answer differs, this one's.
  Diagnostics diagnostics_;
  CookResult result_;
};

}  // namespace

std::string folderForMessages(const MapLocation& location, const std::filesystem::path& map) {
  const std::filesystem::path relative = location.root.lexically_relative(std::filesystem::current_path());
  return toUtf8(map.is_absolute() || relative.empty() ? location.root : relative);
}

CookResult cookMap(Project& project, const MapLocation& location, const CookOptions& options) try {
  const auto start = std::chrono::steady_clock::now();
  checkOutputPaths(options);
  if (options.report) {
    // An earlier success must not outlive a cook that is killed, or that cannot write.
    makeFoldersFor(*options.report);
    if (os::status(*options.report)) writeOutput(*options.report, kReportOutput, reportOf({.failed = true}));
  }
  if (options.depfile) makeFoldersFor(*options.depfile);
  if (options.output && !options.dryRun) {
    makeFoldersFor(*options.output);
    removeAbandonedFiles(followLinks(*options.output));
    removeAbandonedFiles(cachePathOf(*options.output));
  }
  CookResult result = MapCook(project, location, options).run();
  result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (options.report) writeOutput(*options.report, kReportOutput, reportOf(result));
  return result;
} catch (const std::system_error& error) {
  // Reading reports its own failures, file by file.
  throwUnwritable(options.output.value_or("the output"), error.code().message());
}

}  // namespace worldcook

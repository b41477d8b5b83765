#include "cooker/cook/map_cook.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "cooker/assets/assets.h"
#include "cooker/contain/contain.h"
#include "cooker/cook/changed_inputs.h"
#include "cooker/cook/missing_actors.h"
#include "cooker/cook/outputs.h"
#include "cooker/partition/partition.h"
#include "cooker/resolve/resolve.h"
#include "cooker/sources/formats.h"
#include "cooker/sources/payload_reader.h"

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

void countScan(const ScannedWorld& world, CookTotals& totals) {
  std::set<std::string> userClasses;
  for (const ScannedLevel& level : world.levels) {
    if (level.file != world.levels[0].file) totals.placedFiles.push_back(level.file);
    for (const auto& actorClass : level.classes)
      userClasses.insert(actorClass->userClasses.begin(), actorClass->userClasses.end());
  }
  totals.userClasses.assign(userClasses.begin(), userClasses.end());
}

}  // namespace

MapCook::MapCook(Project& project, const MapLocation& location, const CookOptions& options, SharedScan* shared)
    : project_(project),
      location_(location),
      options_(options),
      shared_(shared),
      cache_(options.useCache && options.output ? CacheReader::open(cachePathOf(*options.output)) : std::nullopt),
      progress_(options.terminal),
      ownStore_(shared ? nullptr : new ActorStore{{options.memory, options.dryRun ? std::nullopt : options.output}}),
      store_(shared ? shared->store : *ownStore_) {}

const std::vector<std::string>& MapCook::scan() {
  if (isUpToDate()) return (result_.totals = cache_->head().totals).placedFiles;
  if (cache_) cached_ = cache_->load(store_.records);
  parallelFor(cached_.parsedFiles.size(), 1024,
              [&](std::size_t i) { project_.parsed.restore(std::move(cached_.parsedFiles[i])); });
  inputs_ = std::make_unique<Inputs>(project_);
  source_ = openSource(location_, {.skipPayloads = options_.dryRun, .boundsPad = options_.world.boundsPad}, *inputs_,
                       store_, progress_, diagnostics_);
  progress_.begin("Reading actors:");
  const KnownLevels known{cached_.levels, shared_ ? &shared_->levels : nullptr};
  if (std::optional<ScannedLevel> main = scanMainLevel(*source_, location_.map, known, diagnostics_)) {
    const ScannedWorld& world = scanned_.emplace(scanWorld(std::move(*main), *source_, known, diagnostics_));
    reportMissingActors(world, options_.output, diagnostics_);
    countScan(world, result_.totals);
  }
  return result_.totals.placedFiles;
}

CookResult MapCook::finish() {
  if (source_) {
    runStages();
  } else {
    result_.output = OutputState::Unchanged;
    if (options_.explain) result_.explanation = {"No cell was rebuilt: nothing has changed"};
    checkOutputsAreNoInputs(options_, *inputs_);
  }
  result_.failed = hasFailed();
  result_.excusedWarnings =
      std::erase_if(result_.totals.diagnostics, std::bind_front(&CookOptions::excuses, &options_));
  return std::move(result_);
}

bool MapCook::hasFailed() const {
  return std::ranges::any_of(result_.totals.diagnostics, std::bind_front(&CookOptions::failsFor, &options_));
}

std::string MapCook::savedLocation() const {
  return saveToString(std::vector{toUtf8(location_.root), location_.map, location_.projectFile});
}

bool MapCook::optionsChanged() const {
  return cache_ && (cache_->head().location != savedLocation() ||
                    saveToString(cache_->head().options) != saveToString(options_.world));
}

bool MapCook::isUpToDate() {
  if (!cache_ || options_.dryRun) return false;
  const CacheHead& head = cache_->head();
  inputs_ = std::make_unique<Inputs>(project_);
  changed_ = inputs_->changedSince(head.dependencies);
  const auto output = os::status(*options_.output);
  // An error may have been the disk's, and not the file's, so it is never replayed.
  return !optionsChanged() && changed_.empty() && output && fingerprintOfOutput(*output) == head.output &&
         countOf(head.totals.diagnostics, Severity::Error) == 0;
}

void MapCook::runStages() {
  std::optional<ResolvedWorld> world;
  if (scanned_) world = resolveWorld(containWorld(std::move(*scanned_), diagnostics_), options_.world, diagnostics_);
  const WorldAssets assets = world ? findAssets(*world,
                                                {std::bind_front(&Source::findAsset, source_.get()),
                                                 std::bind_front(&Source::hintForAsset, source_.get())},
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
    write({*world, assets, partition, result_.totals.diagnostics, options_.world});
  } catch (const ChangedDuringCook& change) {
    if (!reportFailedReads(*inputs_, diagnostics_))
      diagnostics_.error("changed-during-cook", {change.what()}, "changed while it was being cooked; cook again");
    result_.totals.diagnostics = diagnostics_.sorted();
  } catch (const InputError& error) {
    throwUnwritable(*options_.output, error.what());
  }
}

// Gives why it cannot be used, or nothing.
std::string MapCook::openPrevious(std::optional<MigratedDatabase>& previous) const try {
  if (!cache_) return options_.useCache ? "there is no cache from this build of worldcook" : "--no-cache was given";
  if (cache_->head().options.compression != options_.world.compression) return "the compression level changed";
  if (cached_.blocks.empty()) return "the cache knows no earlier cell";
  previous.emplace(*options_.output);
  return "";
} catch (const InputError&) {
  return "the old output is missing or damaged";
}

void MapCook::write(const CookedWorld& cooked) {
  std::optional<MigratedDatabase> opened;
  const std::string whyAll = openPrevious(opened);
  const PreviousOutput previous{opened ? &*opened : nullptr, cached_.blocks};
  PendingFile pending(*options_.output);
  PayloadReader reader(*source_, *inputs_, store_.payloads);
  Written written = writeDatabase(cooked, std::bind_front(&PayloadReader::read, &reader), previous, pending, progress_);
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

// A cache that cannot be written only costs time.
template <class Step>
void MapCook::tryCache(const Step& step) {
  try {
    if (options_.useCache && result_.cacheProblem.empty()) step();
  } catch (const std::system_error& error) {
    result_.cacheProblem = error.code().message();
  }
}

void MapCook::commit(PendingFile& pending, const ResolvedWorld& world, std::vector<BlockIdentity> blocks) {
  // The disk takes the database's last bytes while memory is freed and the cache is written.
  const std::optional<os::File> unchanged = outputIfSame(pending.file());
  if (!unchanged) pending.file().startSync();
  if (!shared_) store_.payloads.release();
  std::optional<CacheWriter> cache;
  tryCache([&] {
    cache.emplace(cachePathOf(*options_.output)).writeScan(world.containers, inputs_->parsedFiles(), std::move(blocks));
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

std::optional<os::File> MapCook::outputIfSame(const os::File& cooked) const {
  if (!os::status(*options_.output)) return std::nullopt;
  os::File output = os::File::open(*options_.output);
  return haveSameBytes(output, cooked) ? std::optional(std::move(output)) : std::nullopt;
}

}  // namespace worldcook

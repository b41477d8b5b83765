#include "worldcook/streamer.h"

#include <utility>

#include "runtime/streaming/cell_queries.h"
#include "runtime/streaming/streaming_policy.h"

namespace worldcook {

struct Streamer::Parts {
  Parts(const std::filesystem::path& file, StreamerOptions given)
      : options(std::move(given)),
        listener(options.listener ? *options.listener : nobody),
        reader(file, options.maxStreamedActorsPerCell),
        rules(reader.index(), options),
        sources(reader.index(), options),
        loader(reader, options),
        cells(reader.index(), loader, listener),
        policy(options, rules, sources, loader, cells) {
    if (!options.readPersistentOnOpen) return;
    for (const CellId id : rules.lookup.nonSpatialCells()) {
      const Cell& cell = rules.index.cells[id];
      if (cell.alwaysLoaded && rules.exists(cell)) loader.preload(id);
    }
  }

  UpdateResult update(double deltaSeconds, std::span<const StreamingSource> given, bool blocking) {
    if (std::exchange(working, true)) return {.skipped = true};
    const UpdateResult result = policy.update(deltaSeconds, given, blocking);
    working = false;
    return result;
  }

  /// For a change that may alter which cells are wanted.
  StreamingRules& changeRules() {
    policy.invalidate();
    return rules;
  }

  const StreamerOptions options;
  StreamingListener nobody;
  StreamingListener& listener;
  CellReader reader;
  StreamingRules rules;
  SourceTracker sources;
  CellLoader loader;
  ResidentCells cells;
  StreamingPolicy policy;
  bool working = false;  ///< An update from inside a listener's call does nothing.
};

std::unique_ptr<Streamer> Streamer::open(const std::filesystem::path& file, StreamerOptions options,
                                         std::string& error) noexcept {
  try {
    return std::unique_ptr<Streamer>(new Streamer(std::make_unique<Parts>(file, std::move(options))));
  } catch (const std::bad_alloc&) {
    error = "out of memory";
  } catch (const std::exception& failure) {
    error = failure.what();
  }
  const std::u8string name = file.generic_u8string();
  error = std::string(name.begin(), name.end()) + ": " + error;
  return nullptr;
}

Streamer::Streamer(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Streamer::~Streamer() {
  parts_->working = true;
  parts_->loader.shutDown();
  parts_->cells.unloadAll();
}

const CellIndex& Streamer::index() const noexcept {
  return parts_->rules.index;
}

std::optional<CellId> Streamer::findCell(std::string_view name) const noexcept {
  return parts_->reader.findCell(name);
}

UpdateResult Streamer::update(double deltaSeconds, std::span<const StreamingSource> sources) noexcept {
  return parts_->update(deltaSeconds, sources, false);
}

UpdateResult Streamer::flush(std::span<const StreamingSource> sources) noexcept {
  return parts_->update(0, sources, true);
}

std::uint64_t Streamer::addProvider(SourceProvider provider) noexcept {
  return parts_->sources.addProvider(std::move(provider));
}

void Streamer::removeProvider(std::uint64_t provider) noexcept {
  parts_->sources.removeProvider(provider);
}

Vec3 Streamer::velocity(std::string_view source) const noexcept {
  const TrackedSource* tracked = parts_->sources.find(source);
  return tracked ? tracked->velocity : Vec3{};
}

const LayerStates& Streamer::layers() const noexcept {
  return parts_->rules.layers;
}

bool Streamer::setLayerState(std::uint32_t layer, StreamingState state, LayerChange change) noexcept {
  if (!parts_->rules.mayChangeLayer(layer, change.fromServer)) return false;
  for (const std::uint32_t changed : parts_->rules.layers.set(layer, state, change.recursive)) {
    parts_->policy.invalidate();
    parts_->listener.layerChanged(changed, layers().effective(changed));
  }
  return true;
}

void Streamer::setHlodsEnabled(bool enabled) noexcept {
  parts_->changeRules().hlodsEnabled = enabled;
}

void Streamer::setStreamingIn(bool enabled) noexcept {
  parts_->changeRules().streamingIn = enabled;
}

void Streamer::setLoadingRange(std::uint32_t grid, double range) noexcept {
  parts_->changeRules().ranges[grid] = range >= 0 ? range : index().grids[grid].loadingRange;
}

void Streamer::setVisibleOnClients(CellId cell, bool visible) noexcept {
  std::set<CellId>& cells = parts_->rules.visibleOnClients;
  if (visible) {
    cells.insert(cell);
  } else if (cells.erase(cell) > 0) {
    parts_->policy.invalidate();
  }
}

void Streamer::retryFailedCells() noexcept {
  parts_->cells.forgetFailures();
  parts_->policy.invalidate();
}

CellStatus Streamer::status(CellId cell) const noexcept {
  const StreamingState requested = parts_->cells.requested(cell), current = parts_->cells.current(cell);
  const bool pending = requested == StreamingState::Activated && current != requested;
  return {requested, current, pending && !index().cells[cell].alwaysLoaded, parts_->cells.failed(cell),
          parts_->policy.rating(cell)};
}

const LoadedCell* Streamer::loadedCell(CellId cell) const noexcept {
  return parts_->cells.loaded(cell);
}

std::vector<CellId> Streamer::trackedCells() const noexcept {
  std::vector<CellId> cells;
  for (const CellTarget& target : parts_->policy.targets().all()) cells.push_back(target.cell);
  std::ranges::sort(cells);
  return cells;
}

StreamingStats Streamer::stats() const noexcept {
  StreamingStats stats;
  parts_->loader.report(stats);
  parts_->cells.report(stats);
  return stats;
}

bool Streamer::settled() const noexcept {
  return parts_->policy.settled();
}

Completion Streamer::completion() const noexcept {
  std::vector<StreamingSource> sources;
  for (const TrackedSource& tracked : parts_->sources.sources()) sources.push_back(tracked.source);
  return completion(sources);
}

Completion Streamer::completion(std::span<const StreamingSource> sources) const noexcept {
  return completionOf(parts_->rules, parts_->cells, sources);
}

Completion Streamer::completion(StreamingState state, std::span<const CellQuery> queries, bool exact) const noexcept {
  return completionOf(parts_->rules, parts_->cells, state, queries, exact);
}

std::vector<CellId> Streamer::selectCells(std::span<const CellQuery> queries) const noexcept {
  return selectInLoadOrder(parts_->rules, queries);
}

}  // namespace worldcook

#include "runtime/streaming/resident_cells.h"

#include <utility>

namespace worldcook {

using enum StreamingState;

ResidentCells::ResidentCells(const CellIndex& index, CellLoader& loader, StreamingListener& listener)
    : loader_(loader),
      listener_(listener),
      passes_(std::max(listener.activationPasses(), 1U)),
      records_(index.cells.size()),
      resources_(listener),
      hlods_(listener) {}

void ResidentCells::request(CellId cell, StreamingState state) {
  if (state == requested(cell)) return;
  Record& record = records_.findOrAdd(cell);
  const StreamingState before = std::exchange(record.requested, state);
  if (before == Unloaded) {
    ++awaitedLoads_;
    loader_.request(cell);
  } else if (state == Activated) {
    if (record.memory) toActivate_.push_back(cell);
  } else {
    if (record.memory) deactivate(record);
    if (state == Unloaded) unload(record);
  }
}

void ResidentCells::receive() {
  loader_.collect(arrivals_);
  for (CellLoader::Arrival& arrival : arrivals_) {
    --awaitedLoads_;
    if (!arrival.contents) {
      records_.erase(arrival.cell);
      failed_.insert(arrival.cell);
      listener_.cellFailed(arrival.cell, arrival.error);
      continue;
    }
    resources_.add(*arrival.contents);
    Record& record = *records_.find(arrival.cell);
    const LoadedCell view{arrival.cell, arrival.contents->own.actors, arrival.fromCache};
    record.memory = std::make_unique<Memory>(Memory{view, std::move(arrival.contents)});
    record.current = Loaded;
    if (record.requested == Activated) toActivate_.push_back(arrival.cell);
    listener_.cellLoaded(record.memory->view);
  }
  arrivals_.clear();
}

void ResidentCells::activate(const Order& before, const std::function<bool(CellId)>& allowed,
                             const std::function<bool()>& timeIsUp) {
  const auto isOver = [this](CellId cell) { return requested(cell) != Activated || current(cell) != Loaded; };
  std::erase_if(toActivate_, isOver);
  // A cell that is half in the world is finished before another is begun.
  const auto begun = [this](CellId cell) { return records_.find(cell)->activationSteps > 0; };
  std::ranges::sort(toActivate_, [&](CellId a, CellId b) { return begun(a) != begun(b) ? begun(a) : before(a, b); });
  for (const CellId cell : toActivate_) {
    if (allowed(cell) && !isOver(cell) && !continueActivation(*records_.find(cell), timeIsUp)) break;
  }
  std::erase_if(toActivate_, isOver);
}

// False once time is up.
bool ResidentCells::continueActivation(Record& record, const std::function<bool()>& timeIsUp) {
  const LoadedCell& view = record.memory->view;
  const std::uint64_t actors = view.actors.size(), steps = actors * passes_;
  while (record.activationSteps < steps) {
    const std::uint64_t step = record.activationSteps++;
    listener_.activateActor(view, static_cast<std::uint32_t>(step % actors), static_cast<std::uint32_t>(step / actors));
    if (record.activationSteps < steps && timeIsUp()) return false;
  }
  record.current = Activated;
  listener_.cellShown(view);
  hlods_.cellShown(view, record.memory->contents->hlodActors);
  return !timeIsUp();
}

void ResidentCells::deactivate(Record& record) {
  const LoadedCell& view = record.memory->view;
  if (record.current == Activated) {
    record.current = Loaded;
    hlods_.cellHidden(view, record.memory->contents->hlodActors);
    listener_.cellHidden(view);
  }
  const std::uint64_t added = std::min<std::uint64_t>(std::exchange(record.activationSteps, 0), view.actors.size());
  for (auto actor = static_cast<std::uint32_t>(added); actor-- > 0;) listener_.deactivateActor(view, actor);
}

void ResidentCells::unload(Record& record) {
  const CellId cell = record.cell;
  if (record.memory) listener_.cellUnloading(record.memory->view);
  const std::unique_ptr<Memory> memory = std::move(record.memory);
  records_.erase(cell);
  if (memory) {
    resources_.remove(*memory->contents);
    loader_.release(cell, std::move(memory->contents));
  } else {
    --awaitedLoads_;
    loader_.cancel(cell);
  }
}

void ResidentCells::waitUntilLoaded(CellId cell) {
  while (requested(cell) != Unloaded && current(cell) == Unloaded) {
    loader_.waitForALoad();
    receive();
  }
}

void ResidentCells::unloadAll() {
  hlods_.setEnabled(false);
  std::vector<CellId> cells;
  for (const Record& record : records_) cells.push_back(record.cell);
  // Every actor leaves the world while all the others are still in memory.
  for (const StreamingState state : {Loaded, Unloaded}) {
    for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell) request(*cell, state);
  }
}

StreamingState ResidentCells::requested(CellId cell) const {
  const Record* record = records_.find(cell);
  return record ? record->requested : Unloaded;
}

StreamingState ResidentCells::current(CellId cell) const {
  const Record* record = records_.find(cell);
  return record ? record->current : Unloaded;
}

const LoadedCell* ResidentCells::loaded(CellId cell) const {
  const Record* record = records_.find(cell);
  return record && record->memory ? &record->memory->view : nullptr;
}

void ResidentCells::report(StreamingStats& stats) const {
  resources_.report(stats);
  stats.failedCells = static_cast<std::uint32_t>(failed_.size());
}

}  // namespace worldcook

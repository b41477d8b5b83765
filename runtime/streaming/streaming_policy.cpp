#include "runtime/streaming/streaming_policy.h"

#include <chrono>

namespace worldcook {
namespace {

double steadySeconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

using enum StreamingState;

StreamingPolicy::StreamingPolicy(const StreamerOptions& options, const StreamingRules& rules, SourceTracker& sources,
                                 CellLoader& loader, ResidentCells& cells)
    : options_(options),
      rules_(rules),
      sources_(sources),
      loader_(loader),
      cells_(cells),
      targets_(rules, cells, options.unloadMargin) {}

UpdateResult StreamingPolicy::update(double deltaSeconds, std::span<const StreamingSource> sources, bool blocking) {
  const bool stalls = stallNext_ && !blocking;
  const Wait wait = blocking || (stalls && rules_.server) ? Wait::AllCells : stalls ? Wait::BlockingCells : Wait::None;
  const bool moved = sources_.observe(sources, deltaSeconds);
  const bool looks = stale_ || wait != Wait::None || (rules_.followsSources && (moved || !settled()));
  if (moved || looks) sources_.adopt();
  UpdateResult result{.skipped = !looks, .stalled = stalls, .ignoredSources = sources_.ignoredCount()};

  if (looks) {
    stale_ = false;
    targets_.evaluate(sources_.sources());
    cells_.setHlodsEnabled(rules_.hlodsEnabled);
    lowerCells();
    cells_.receive();  // Finished loads give their budget back.
    raiseCells(wait);
  }
  cells_.receive();
  if (cells_.busy()) activateCells(wait);
  loader_.trimCache();

  if (rules_.followsSources && !settled()) {
    for (const CellTarget& target : targets_.all()) {
      const CellRating rated = rateCell(target);
      result.rating = std::max(result.rating, rated.rating);
      result.willStall |= rated.asksToStall && options_.stallOnSlowLoading && rules_.streamingIn;
    }
  }
  stallNext_ = result.willStall;
  return result;
}

void StreamingPolicy::lowerCells() {
  for (const StreamingState state : {Unloaded, Loaded}) {
    for (const CellTarget& target : targets_.all()) {
      if (target.state == state && cells_.requested(target.cell) > state) cells_.request(target.cell, state);
    }
  }
  targets_.dropUnwanted();
}

void StreamingPolicy::raiseCells(Wait wait) {
  deferred_ = false;
  toRaise_.clear();
  for (const CellTarget& target : targets_.all()) {
    if (!rules_.streamingIn || target.state <= cells_.requested(target.cell)) continue;
    if (cells_.failed(target.cell) || rules_.switchedOff(rules_.index.cells[target.cell])) continue;
    if (heldBack(target.cell, wait)) {
      deferred_ = true;
    } else {
      toRaise_.push_back(target.cell);
    }
  }

  const auto order = [this](CellId a, CellId b) { return before(a, b); };
  std::ranges::sort(toRaise_, order);
  const bool limited = wait == Wait::None && !rules_.server && options_.maxLoadingCells > 0;
  std::int64_t budget = std::int64_t{options_.maxLoadingCells} - static_cast<std::int64_t>(loader_.loadCount());
  for (const CellId cell : toRaise_) {
    if (limited && cells_.requested(cell) == Unloaded && loader_.needsLoad(cell)) {
      if (budget <= 0) {
        deferred_ = true;
        continue;
      }
      budget -= !rules_.index.cells[cell].alwaysLoaded;
    }
    cells_.request(cell, targets_.all().find(cell)->state);
  }
  loader_.reorder(order);
}

void StreamingPolicy::activateCells(Wait wait) {
  const auto allowed = [this, wait](CellId cell) {
    return wait == Wait::None ? cells_.isReady(cell) : !heldBack(cell, wait);
  };
  if (wait != Wait::None) {
    for (const CellTarget& target : targets_.all()) {
      if (allowed(target.cell)) cells_.waitUntilLoaded(target.cell);
    }
  }

  std::optional<double> deadline;
  const auto now = [this] { return options_.clock ? options_.clock() : steadySeconds(); };
  if (wait == Wait::None && !rules_.server && options_.activationBudget > 0) {
    deadline = now() + options_.activationBudget;
  }
  cells_.activate([this](CellId a, CellId b) { return before(a, b); }, allowed,
                  [&] { return deadline && now() >= *deadline; });
}

bool StreamingPolicy::heldBack(CellId cell, Wait wait) const {
  return wait == Wait::BlockingCells && !rules_.blocks(rules_.index.cells[cell]);
}

// All activations come before any mere load.
bool StreamingPolicy::before(CellId a, CellId b) const {
  const StreamingState first = targets_.all().find(a)->state, second = targets_.all().find(b)->state;
  return first != second ? first > second : targets_.before(a, b);
}

StreamingPolicy::CellRating StreamingPolicy::rateCell(const CellTarget& target) const {
  if (target.state != Activated || cells_.current(target.cell) == Activated || cells_.failed(target.cell)) return {};
  const Cell& cell = rules_.index.cells[target.cell];
  if (rules_.switchedOff(cell)) return {};
  const StreamingRating plain = rate(target.urgency.nearness(), options_.rating);
  const StreamingRating blocking =
      rules_.blocks(cell) ? rate(target.urgency.blockingNearness(), options_.blockingRating) : StreamingRating::Good;
  return {std::max(plain, blocking), blocking >= StreamingRating::Critical && blocking >= plain};
}

StreamingRating StreamingPolicy::rating(CellId cell) const {
  const CellTarget* target = targets_.all().find(cell);
  return target ? rateCell(*target).rating : StreamingRating::Good;
}

}  // namespace worldcook

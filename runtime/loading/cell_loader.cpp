#include "runtime/loading/cell_loader.h"

#include "formats/core/error.h"

namespace worldcook {

struct CellLoader::Load : Job {
  Load(CellReader& from, CellId id) : reader(from), cell(id) {}

  std::uint64_t run() noexcept override {
    result = reader.read(cell, cancelled);
    return result.bytesRead;
  }

  CellReader& reader;
  CellId cell;
  CellReader::Result result;
};

CellLoader::CellLoader(CellReader& reader, const StreamerOptions& options)
    : reader_(reader), cacheBytes_(options.cacheBytes), queue_(options.submit) {}

void CellLoader::preload(CellId cell) {
  Load load(reader_, cell);
  load.run();
  count(load.result);
  if (!load.result.contents) throw InputError("cell " + reader_.index().cells[cell].name + ": " + load.result.error);
  cache_.add(cell, std::move(load.result.contents));
}

void CellLoader::request(CellId cell) {
  if (auto contents = cache_.take(cell)) {
    ++cacheHits_;
    fromCache_.push_back({cell, std::move(contents), {}, true});
  } else if (const auto running = loads_.find(cell); running != loads_.end()) {
    running->second->cancelled = false;
  } else {
    start(cell);
  }
}

void CellLoader::start(CellId cell) {
  queue_.push(loads_[cell] = std::make_shared<Load>(reader_, cell));
}

void CellLoader::cancel(CellId cell) {
  ++cancelledLoads_;
  Load& load = *loads_.at(cell);
  load.cancelled = true;
  if (queue_.withdraw(load)) loads_.erase(cell);
}

void CellLoader::reorder(const std::function<bool(CellId, CellId)>& before) {
  if (loads_.size() < 2) return;
  queue_.reorder([&](const Job& a, const Job& b) {
    return before(static_cast<const Load&>(a).cell, static_cast<const Load&>(b).cell);
  });
}

void CellLoader::collect(std::vector<Arrival>& arrivals) {
  std::ranges::move(fromCache_, std::back_inserter(arrivals));
  fromCache_.clear();
  queue_.collect(finished_);
  for (const auto& job : finished_) {
    auto& load = static_cast<Load&>(*job);
    CellReader::Result& result = load.result;
    loads_.erase(load.cell);
    count(result);
    if (load.cancelled) {
      if (result.contents) cache_.add(load.cell, std::move(result.contents));
    } else if (result.contents || !result.error.empty()) {
      arrivals.push_back({load.cell, std::move(result.contents), std::move(result.error)});
    } else {
      start(load.cell);  // It had already given up when it was wanted again.
    }
  }
  finished_.clear();
}

void CellLoader::count(const CellReader::Result& result) {
  bytesRead_ += result.bytesRead;
  cellsRead_ += result.contents != nullptr;
}

void CellLoader::report(StreamingStats& stats) const {
  stats.cachedBytes = cache_.bytes();
  stats.bytesRead = bytesRead_;
  stats.cellsRead = cellsRead_;
  stats.cacheHits = cacheHits_;
  stats.cancelledLoads = cancelledLoads_;
  stats.loadingCells = static_cast<std::uint32_t>(loads_.size());
}

}  // namespace worldcook

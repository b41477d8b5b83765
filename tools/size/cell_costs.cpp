#include "tools/size/cell_costs.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "tools/catalog/catalog.h"

namespace worldcook {

std::uint64_t CellCosts::ofCell(std::size_t cell) const {
  std::uint64_t bytes = ownBytes[cell];
  for (const std::uint32_t shared : sharedBy[cell]) bytes += sharedBytes[shared];
  return bytes;
}

void CostTally::add(std::span<const std::uint32_t> cells) {
  std::uint64_t added = 0;
  for (const std::uint32_t cell : cells) {
    if (cellUses_[cell]++ != 0) continue;
    added += costs_.ownBytes[cell];
    for (const std::uint32_t i : costs_.sharedBy[cell]) added += costs_.sharedBytes[i] * (sharedUses_[i]++ == 0);
  }
  bytes_ += added;
}

void CostTally::remove(std::span<const std::uint32_t> cells) {
  std::uint64_t removed = 0;
  for (const std::uint32_t cell : cells) {
    if (--cellUses_[cell] != 0) continue;
    removed += costs_.ownBytes[cell];
    for (const std::uint32_t i : costs_.sharedBy[cell]) removed += costs_.sharedBytes[i] * (--sharedUses_[i] == 0);
  }
  bytes_ -= removed;
}

Pricer::Pricer(Catalog& catalog) : catalog_(catalog) {
  for (Statement rows = catalog.sql().prepare("SELECT bytes FROM assets ORDER BY id"); rows.step(); ++assetCount_) {
    bytes_.push_back(static_cast<std::uint64_t>(rows.integer(0)));
    unsizedAssets_ += rows.isNull(0);
  }
  for (const StoredLevel& level : catalog.index().levels) {
    levelsByName_.emplace(level.name, bytes_.size() - assetCount_);
    bytes_.push_back(catalog.index().rawBytesOf(level.actorBlocks));
  }
  lastVisit_.resize(bytes_.size());
}

void Pricer::enterLevel(const std::string& name, LevelWalk<std::size_t>& walk) {
  const auto level = levelsByName_.find(name);
  if (level == levelsByName_.end()) return;
  const auto [entry, isNew] = levelsInside_.try_emplace(level->second);
  std::set<std::string>& inside = entry->second;
  if (BlockScratch scratch; isNew) {
    const BlockRange blocks = catalog_.index().levels[level->second].actorBlocks;
    visitStoredActors(catalog_.database(), blocks, scratch, [&](const ActorView& actor) {
      if (!actor.streamedLevel.empty()) inside.emplace(actor.streamedLevel);
      return true;
    });
  }
  walk.enter(level->second, [&] {
    for (const std::string& inner : inside) enterLevel(inner, walk);
  });
}

Pricer::Needs Pricer::needsOfAssets(const std::vector<RowId>& assets) const {
  Needs needs;
  for (const RowId asset : assets) {
    if (static_cast<std::size_t>(asset) >= assetCount_) throwDamagedRows();
    if (bytes_[asset] != 0) needs.items.push_back(static_cast<std::uint32_t>(asset));
  }
  return needs;
}

Pricer::Needs& Pricer::needsOf(const ActorRow& actor) {
  const auto [entry, isNew] = needsByKind_.try_emplace(actor.kind);
  if (!isNew) return entry->second;
  const KindRow& kind = catalog_.kindOf(actor);
  Needs& needs = entry->second = needsOfAssets(kind.assets);
  const auto level = levelsByName_.find(kind.streamedLevel);
  if (level == levelsByName_.end()) return needs;
  const auto [ofLevel, isNewLevel] = needsByLevel_.try_emplace(level->second);
  needs.ofStreamedLevel = &ofLevel->second;
  if (!isNewLevel) return needs;
  ofLevel->second = needsOfAssets(catalog_.assetsOfStreamedLevel(static_cast<RowId>(level->second)));
  LevelWalk<std::size_t> walk;
  enterLevel(kind.streamedLevel, walk);
  for (const std::size_t inner : walk.order())
    ofLevel->second.items.push_back(static_cast<std::uint32_t>(assetCount_ + inner));
  return needs;
}

template <class Visit>
void Pricer::forEachNeed(std::span<const RowId> actors, Visit visit) {
  ++visitCount_;
  for (const RowId id : actors) {
    for (Needs* needs = &needsOf(catalog_.actor(id)); needs; needs = needs->ofStreamedLevel) {
      if (std::exchange(needs->lastVisit, visitCount_) == visitCount_) break;
      for (const std::uint32_t need : needs->items) {
        if (std::exchange(lastVisit_[need], visitCount_) != visitCount_) visit(need);
      }
    }
  }
}

std::uint64_t Pricer::priceActors(std::span<const RowId> actors) {
  std::uint64_t bytes = 0;
  for (const RowId id : actors) bytes += catalog_.actor(id).bytes;
  forEachNeed(actors, [&](std::uint32_t need) { bytes += bytes_[need]; });
  return bytes;
}

CellCosts Pricer::priceCells() {
  catalog_.allActors();
  const CellIndex& index = catalog_.index();
  CellCosts costs;
  std::vector<std::vector<std::uint32_t>> cellsByNeed(bytes_.size());
  std::vector<RowId> actors;
  for (std::uint32_t cell = 0; cell < index.cells.size(); ++cell) {
    costs.ownBytes.push_back(index.rawBytesOf(index.cells[cell].blocks));
    actors.resize(index.cells[cell].actorCount);
    std::iota(actors.begin(), actors.end(), catalog_.actorsOf(cell).first);
    forEachNeed(actors, [&](std::uint32_t need) { cellsByNeed[need].push_back(cell); });
  }

  // Needs of exactly the same cells are counted as one, which makes a tally much quicker.
  std::map<std::vector<std::uint32_t>, std::uint64_t> bytesByCells;
  for (std::size_t need = 0; need < bytes_.size(); ++need) bytesByCells[std::move(cellsByNeed[need])] += bytes_[need];
  costs.sharedBy.resize(index.cells.size());
  for (const auto& [cells, bytes] : bytesByCells) {
    if (cells.size() == 1) costs.ownBytes[cells[0]] += bytes;
    if (cells.size() <= 1) continue;
    for (const std::uint32_t cell : cells) costs.sharedBy[cell].push_back(costs.sharedBytes.size());
    costs.sharedBytes.push_back(bytes);
  }
  return costs;
}

}  // namespace worldcook

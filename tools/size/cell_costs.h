// What a set of cells costs: their uncompressed bytes, and the size on disk of each project asset that they need, once.
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <vector>

#include "formats/core/level_walk.h"
#include "tools/catalog/catalog.h"

namespace worldcook {

struct CellCosts {
  std::vector<std::uint64_t> ownBytes;               ///< For each cell, what no other cell needs.
  std::vector<std::vector<std::uint32_t>> sharedBy;  ///< For each cell, indices into `sharedBytes`.
  std::vector<std::uint64_t> sharedBytes;            ///< Each is all that the same several cells need.

  std::uint64_t ofCell(std::size_t cell) const;
};

/// The cost of a set of cells that changes. A cell may be added many times, and then counts until removed as often.
class CostTally {
 public:
  explicit CostTally(const CellCosts& costs)
      : costs_(costs), cellUses_(costs.ownBytes.size()), sharedUses_(costs.sharedBytes.size()) {}

  void add(std::span<const std::uint32_t> cells);
  void remove(std::span<const std::uint32_t> cells);
  std::uint64_t bytes() const { return bytes_; }

 private:
  const CellCosts& costs_;
  std::vector<std::uint32_t> cellUses_, sharedUses_;
  std::uint64_t bytes_ = 0;
};

/// Knows the size of each asset, and of each level that streams whole, which counts like an asset.
class Pricer {
 public:
  explicit Pricer(Catalog& catalog);

  CellCosts priceCells();
  /// The actors' saved data, and what they need.
  std::uint64_t priceActors(std::span<const RowId> actors);
  /// How many referenced assets are not in the project, and so have no size.
  std::size_t unsizedAssets() const { return unsizedAssets_; }

 private:
  struct Needs {
    std::vector<std::uint32_t> items;  // Indices into bytes_.
    Needs* ofStreamedLevel = nullptr;
    std::size_t lastVisit = 0;
  };

  Needs needsOfAssets(const std::vector<RowId>& assets) const;
  Needs& needsOf(const ActorRow& actor);
  void enterLevel(const std::string& name, LevelWalk<std::size_t>& walk);
  /// Calls `visit` once for each distinct need of the actors.
  template <class Visit>
  void forEachNeed(std::span<const RowId> actors, Visit visit);

  Catalog& catalog_;
  std::vector<std::uint64_t> bytes_;  // Assets by id, then levels.
  std::size_t assetCount_ = 0, unsizedAssets_ = 0;
  std::unordered_map<std::string_view, std::size_t> levelsByName_;
  std::unordered_map<std::size_t, std::set<std::string>> levelsInside_;
  std::unordered_map<RowId, Needs> needsByKind_;
  std::unordered_map<std::size_t, Needs> needsByLevel_;
  std::vector<std::size_t> lastVisit_;
  std::size_t visitCount_ = 0;
};

}  // namespace worldcook

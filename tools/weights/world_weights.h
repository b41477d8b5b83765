#pragma once

#include "tools/weights/cell_costs.h"
#include "tools/weights/world_graph.h"

namespace worldcook {

/// The weights of one database. Each part is worked out when it is first asked for.
class WorldWeights {
 public:
  explicit WorldWeights(Catalog& catalog) : catalog_(catalog) {}

  Catalog& catalog() const { return catalog_; }
  const WorldGraph& graph();
  /// Each cell's own weight, and the nodes of its actors' kinds.
  const LoadGraph& cells();
  const CellCosts& cellCosts();
  /// The actors, and all that they load.
  Weight weighActors(std::span<const RowId> actors);

 private:
  Catalog& catalog_;
  std::optional<WorldGraph> graph_;
  std::optional<LoadGraph> cells_, byKinds_;
  std::optional<CellCosts> cellCosts_;
  std::optional<Tally> kindTally_;
  std::vector<Node> talliedKinds_;
};

/// A database, open for weighing.
struct WeighedDatabase : OpenDatabase {
  using OpenDatabase::OpenDatabase;

  WorldWeights weights{catalog};
};

constexpr std::string_view kDirectWeights =
    "Weights are the old, direct ones of format version 1: cell data, and the files that actors name. Cook the world "
    "again to weigh all that it loads.";

/// One sentence on what a database's weights are.
std::string_view describeWeights(Catalog& catalog);

}  // namespace worldcook

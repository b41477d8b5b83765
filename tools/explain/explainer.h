// Says in plain sentences why an actor is in its cell, from what the cook recorded.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "tools/catalog/catalog.h"
#include "tools/explain/cluster_shape.h"

namespace worldcook {

struct Explanation {
  std::vector<std::string> reasons;
  std::vector<std::string> advice;  ///< What to change; empty if the actor is placed as well as it can be.
};

/// It remembers clusters and chains, so that explaining every actor takes linear time.
class Explainer {
 public:
  explicit Explainer(Catalog& catalog) : catalog_(catalog) {}

  Explanation explain(const ActorRow& actor);
  /// The sentences for one reason, followed along its chain to the cause.
  void addReason(const ActorRow& actor, const ReasonRow& reason, Explanation& explanation);
  /// The sentences for the cluster's size and the rule that chose its square.
  void addPlacement(const ActorRow& actor, Explanation& explanation);

 private:
  struct ChainEnd {
    RowId actor = kNoRow;
    std::size_t steps = 0;
  };
  struct ClusterText {
    ClusterShape shape;
    std::string sentence, stretch, advice;
  };

  const ReasonRow* nonSpatialReason(RowId actor);
  ChainEnd endOfChain(RowId actor);
  const ClusterText& clusterText(const ActorRow& actor);

  Catalog& catalog_;
  std::unordered_map<RowId, ChainEnd> chainEnds_;
  std::unordered_map<RowId, ClusterText> clusters_;
};

/// When a cell loads: `is always loaded`, `loads within 256 m while the data layer Night is on`.
std::string describeLoading(const CellIndex& index, const Cell& cell);

}  // namespace worldcook

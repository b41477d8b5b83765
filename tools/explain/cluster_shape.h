// What makes a cluster as large as it is.
#pragma once

#include <vector>

#include "tools/catalog/catalog.h"

namespace worldcook {

struct ClusterShape {
  Box bounds;
  double width = 0;                          ///< Its longest side, of those that count on its grid.
  double widestActor = 0;                    ///< The same for its largest member.
  RowId oneEnd = kNoRow, otherEnd = kNoRow;  ///< The members at the two ends of that side.

  /// Its references, not its members' sizes, make it large.
  bool stretched() const { return oneEnd != otherEnd && width > 2 * widestActor; }
};

/// The shape of the cluster that holds `actor`, which may be alone in it.
ClusterShape shapeOfCluster(Catalog& catalog, const ActorRow& actor);

/// The shortest chain of references, followed in either direction, between two members of a cluster, ends included.
std::vector<RowId> chainBetween(Catalog& catalog, RowId from, RowId to);

}  // namespace worldcook

// The parts of collectFindings(). Those that take a range of actors look at whole cells.
#pragma once

#include "tools/findings/finding.h"
#include "tools/weights/blame.h"

namespace worldcook {

Finding aboutActor(WorldWeights& weights, const ActorRow& actor, Gravity gravity, std::function<Explanation()> explain);

/// What makes actors stream badly.
std::vector<FindingList> findBadPlacements(WorldWeights& weights, Explainer& explainer, IdRange actors);
Findings findTinyCells(const CellIndex& index);
Findings findDuplicateActors(WorldWeights& weights, IdRange actors);
Findings findActorsOutOfWorld(WorldWeights& weights, IdRange actors);
Findings findStaleHlods(WorldWeights& weights, IdRange actors);
Findings findMissingAssets(WorldWeights& weights, Scope scope);
Findings findRefusedCells(Catalog& catalog);
/// The cook's errors, and a list for each code of its warnings but `missing-asset`.
std::vector<FindingList> findCookDiagnostics(Catalog& catalog, Catalog* base);

}  // namespace worldcook

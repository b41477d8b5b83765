// What is wrong with a world's content. All findings borrow the weights and the explainer.
#pragma once

#include "tools/findings/finding.h"
#include "tools/weights/world_weights.h"

namespace worldcook {

/// Every list that is not empty. `base` may be null; it gives the labels of actors that are gone.
std::vector<FindingList> collectFindings(WorldWeights& weights, Explainer& explainer, Catalog* base);
/// Those that one actor has, without reading the whole world.
std::vector<FindingList> findingsOfActor(WorldWeights& weights, Explainer& explainer, const ActorRow& actor);

}  // namespace worldcook

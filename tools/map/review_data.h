// The part of the page's data that a reviewer reads: findings, and what differs from a base.
#pragma once

#include <nlohmann/json.hpp>

#include "tools/explain/explainer.h"
#include "tools/weights/world_weights.h"

namespace worldcook {

/// The lists of `check`. With a base, which may be null, new findings are marked and come first.
nlohmann::json describeFindings(WorldWeights& weights, Explainer& explainer, WorldWeights* base);
/// The cells and assets whose weights differ.
nlohmann::json describeWeightChanges(WorldWeights& weights, WorldWeights& base);

}  // namespace worldcook

// `check --base`: what is new or worse.
#pragma once

#include "tools/check/budgets.h"
#include "tools/findings/finding.h"

namespace worldcook {

/// Gives each budget its weight in the base, excuses an overrun that is no worse, and adds the two budgets for growth.
/// `baseLayers` are the choices that `budgets` were measured with, as far as the base has those layers.
void compareBudgets(WorldWeights& weights, WorldBudgets& budgets, WorldWeights& base,
                    std::span<const LayerStates> baseLayers, GrowthLimit growth);

/// Sets the standing of each finding that the base has too.
void compareFindings(std::span<FindingList> lists, std::span<const FindingList> baseLists);

}  // namespace worldcook

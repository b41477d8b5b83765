#pragma once

#include "cooker/assets/asset_graph.h"

namespace worldcook {

/// One diagnostic for each missing asset, which names who needs it.
void reportMissingAssets(const ResolvedWorld& world, const AssetGraph& graph, const AssetSource& source,
                         Diagnostics& diagnostics);

}  // namespace worldcook

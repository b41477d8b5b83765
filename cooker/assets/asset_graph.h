#pragma once

#include "cooker/assets/assets.h"

namespace worldcook {

struct AssetGraph {
  WorldAssets assets;                  ///< Without what is for whole levels.
  std::vector<Diagnostic> problems;    ///< Of the files that are loaded.
  std::vector<std::uint32_t> missing;  ///< The assets that are loaded, and have no file.
};

/// The assets' order depends on the world alone. It reads them on all threads, and uses no recursion.
AssetGraph buildAssetGraph(const ResolvedWorld& world, const AssetSource& source);

/// Brings any list of edges into the form of AssetEdges.
void keepStrongest(AssetEdges& edges);

}  // namespace worldcook

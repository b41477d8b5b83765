// The parts of a world that its map does not list, and that are found by their folders.
#pragma once

#include "cooker/sources/unreal/unreal_content.h"

namespace worldcook {

/// The tiles of a map that uses World Composition.
std::vector<Sublevel> findWorldTiles(const ScannedLevel& main, Inputs& inputs, const UnrealContent& content,
                                     Diagnostics& diagnostics);

/// The folders of content bundles and external data layers that may hold actors of this map, as levels to read.
std::vector<ScannedLevel> findExtensionFolders(const ScannedLevel& main, Inputs& inputs, const UnrealContent& content);

}  // namespace worldcook

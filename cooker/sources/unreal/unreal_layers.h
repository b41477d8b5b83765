// An Unreal world's data layers are spread over an actor, external objects and assets.
#pragma once

#include "cooker/sources/unreal/unreal_content.h"

namespace worldcook {

std::vector<LayerDefinition> readUnrealLayers(const ScannedLevel& main, Inputs& inputs, UnrealContent& content,
                                              Diagnostics& diagnostics);

/// The layers that a descriptor names, its external one included.
std::vector<LayerUse> layersUsedBy(const ActorSettings& settings, UnrealContent& content);

}  // namespace worldcook

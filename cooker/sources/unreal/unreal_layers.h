// An Unreal world's data layers are spread over an actor, external objects and assets.
#pragma once

#include "cooker/sources/unreal/unreal_content.h"

namespace worldcook {

std::vector<LayerDefinition> readUnrealLayers(const ScannedLevel& level, bool inMainWorld, Inputs& inputs,
                                              UnrealContent& content, Diagnostics& diagnostics);

/// Sets the layers that its settings name, the external one included, and spells those of its filter as they do.
void resolveLayerUses(ActorClass& actor, UnrealContent& content);

}  // namespace worldcook

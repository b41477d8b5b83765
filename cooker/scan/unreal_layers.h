// An Unreal world's data layers are spread over an actor, external objects and assets.
#pragma once

#include "cooker/scan/unreal_content.h"

namespace worldcook {

std::vector<LayerDefinition> readUnrealLayers(ScanContext& context, UnrealContent& content, const ScannedLevel& main);

/// For an asset path, its package after redirectors. A layer name stays as it is.
std::string canonicalLayerAsset(UnrealContent& content, const std::string& entry);

}  // namespace worldcook

#pragma once

#include "cooker/scan/unreal_content.h"
#include "formats/unreal/map_file.h"

namespace worldcook {

/// Gives a map with its actors inside their records, from its saved tag or from one produced here. Sets the source,
/// dependencies and warnings of its facts. Throws InputError.
void tagUnrealLevel(ScanContext& context, UnrealContent& content, std::string_view bytes, const unreal::MapFile& map,
                    ScannedLevel& level);

/// What a TagDependency on this package holds now.
Stamp stampOfPackage(UnrealContent& content, std::string_view package);

}  // namespace worldcook

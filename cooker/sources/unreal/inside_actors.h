// The actors that an Unreal map keeps in its own file.
#pragma once

#include "cooker/sources/unreal/unreal_content.h"
#include "formats/unreal/files/map_file.h"

namespace worldcook {

/// Gives them records, from the map's saved tag or from one produced here. Sets the source, asset uses and warnings of
/// the level's facts. Throws InputError.
void readInsideActors(std::string_view bytes, const unreal::MapFile& map, const SourceOptions& options,
                      UnrealContent& content, ActorStore& store, ScannedLevel& level);

/// Whether every asset that a produced tag drew on still says the same.
bool assetsAreUnchanged(const LevelFacts& facts, UnrealContent& content);

}  // namespace worldcook

// From 5.3 a descriptor leaves out what equals its class's default, and native defaults are in no project file.
#pragma once

#include "cooker/sources/unreal/unreal_content.h"
#include "formats/json/settings_file.h"

namespace worldcook {

/// Fills in defaults from the actor's Blueprints, nearest first, then the user's classes, then the engine's. Warns,
/// once for a class, where they had to be assumed. Such warnings point to `mapFile`.
ActorClass resolveClass(const ActorSettings& settings, UnrealContent& content,
                        const std::vector<json::ClassSettings>& userClasses, const std::string& mapFile,
                        Diagnostics& diagnostics);

}  // namespace worldcook

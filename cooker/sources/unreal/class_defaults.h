// From 5.3 a descriptor leaves out what equals its class's default, and native defaults are in no package.
#pragma once

#include "cooker/sources/unreal/cpp_classes.h"
#include "cooker/sources/unreal/unreal_content.h"

namespace worldcook {

struct ClassSources {
  UnrealContent& content;
  const std::vector<json::ClassSettings>& userClasses;
  CppClasses& cppClasses;
};

/// Fills in defaults from the actor's Blueprints, nearest first, and then follows its C++ class through
/// `worldcook.json` and the project's sources to a stock class. Records what had to be assumed.
ActorClass resolveClass(const ActorSettings& settings, const ClassSources& sources);

}  // namespace worldcook

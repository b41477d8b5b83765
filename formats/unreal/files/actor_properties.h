// What the properties of an actor, or of a Blueprint's default object, say.
#pragma once

#include "formats/level/descriptor.h"
#include "formats/unreal/package/properties.h"

namespace worldcook::unreal {

/// Sets the members that the properties state, and leaves the others.
void readActorSettings(const Properties& actor, ActorSettings& settings);

/// What, besides its mesh, keeps an actor out of HLODs.
struct HlodFlags {
  std::optional<bool> autoLod, hidden;
};

HlodFlags readHlodFlags(const Properties& actor);

WORLDCOOK_FIELDS(HlodFlags, autoLod, hidden);

}  // namespace worldcook::unreal

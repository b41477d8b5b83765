// The `ActorsMetaData` tag: entries joined by `;`, each of them `path,native class,base64 descriptor[,Blueprint]`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/level/descriptor.h"

namespace worldcook::unreal {

constexpr char kTagEntrySeparator = ';';

/// The actor's name in `/Game/M.M:PersistentLevel.Name`.
std::string_view actorNameOf(std::string_view actorPath);

std::vector<std::string_view> splitTag(std::string_view tag);

/// Overwrites every member of `out`. Throws InputError for a malformed entry.
void decodeTagEntry(std::string_view entry, ActorDescriptor& out);

/// Appends the entry of an actor in the level `package`; decoding it gives back the same descriptor. The grammar has
/// no escapes, so a name that it cannot hold throws an InputError that names it.
///
/// A tag cannot hold `rootComponent` and the `inherits` flags, which are resolved before, nor `localBounds` beside
/// `bounds`. Unreal's own packed level actors always come back with the mode None and no overrides, and its terrain,
/// foliage, HLOD and data layer actors are never instances.
void encodeTagEntry(const ActorDescriptor& descriptor, std::string_view package, std::string& tag);

}  // namespace worldcook::unreal

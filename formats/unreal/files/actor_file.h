// External actor files (one file per actor). Bad bytes throw InputError.
#pragma once

#include "formats/level/level.h"
#include "formats/unreal/costs/size_estimate.h"
#include "formats/unreal/package/package.h"

namespace worldcook::unreal {

struct ActorFile {
  SourceActor actor;
  std::string mapPackage;  ///< The map that the file says it belongs to.
  SizeEstimate size;
};

/// Checks that a file is a whole uncooked package of a known version, and reads its actor. Gives false for a deleted
/// actor's leftover. This is the cook's hot path: with a reused `out` it allocates next to nothing.
///
/// With `fetch`, only the file's first few KiB and its last four bytes need to be there.
bool readActorFile(std::string_view bytes, ActorFile& out, const Fetch& fetch = {});

/// The data layer instance in a file under `__ExternalObjects__`, if that is what it holds.
std::optional<LayerDefinition> readExternalLayer(std::string_view bytes);

}  // namespace worldcook::unreal

// External actor files (one file per actor). Bad bytes throw InputError.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/level/level.h"

namespace worldcook::unreal {

enum class ActorDetail : std::uint8_t {
  Placement,  ///< Only what decides cells: no assets, no HLOD source, and no transform that the descriptor lacks.
  Whole,
};

struct ActorFile {
  SourceActor actor;
  std::string mapPackage;       ///< The map that the file says it belongs to.
  bool lacksTransform = false;  ///< Only ActorDetail::Whole would give it.
};

/// Checks that a file is a whole uncooked package of a known version, and reads its actor. Gives false for a deleted
/// actor's leftover. This is the cook's hot path: with a reused `out` it allocates next to nothing.
bool readActorFile(std::string_view bytes, ActorDetail detail, ActorFile& out);

/// How much of a file's start readActorFile() looks at for ActorDetail::Placement, besides its last four bytes. Only
/// the first `have` bytes, and those four, need to be there; if the answer is more, read that much and ask again.
std::size_t bytesNeededForPlacement(std::string_view bytes, std::size_t have);

/// The data layer instance in a file under `__ExternalObjects__`, if that is what it holds.
std::optional<LayerDefinition> readExternalLayer(std::string_view bytes);

}  // namespace worldcook::unreal

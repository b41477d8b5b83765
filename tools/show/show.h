// An actor's descriptor, assets and saved properties as text.
#pragma once

#include <iosfwd>
#include <string_view>

#include "formats/unreal/files/actor_file.h"
#include "tools/catalog/catalog.h"

namespace worldcook {

/// Prints the actor that `text` names, from the database alone. Of several matches it prints the first, and lists the
/// others on `notes`.
void showActor(Catalog& catalog, std::string_view text, std::ostream& out, std::ostream& notes);

/// Prints any uncooked package, with the descriptor if it holds an external actor. The text depends on the bytes alone.
void showPackage(std::string_view bytes, std::ostream& out);

/// Nothing unless the bytes are those of an external actor with a descriptor that can be read.
std::optional<unreal::ActorFile> readActorIfAny(std::string_view bytes);

/// Its identity and place. The view points into the file.
ActorView viewOfActorFile(const unreal::ActorFile& file);

}  // namespace worldcook

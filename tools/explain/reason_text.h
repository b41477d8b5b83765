// One recorded reason in plain words.
#pragma once

#include <string>

#include "tools/catalog/catalog.h"

namespace worldcook {

struct ReasonText {
  std::string predicate;  ///< What follows the actor as the subject of a sentence: `has no valid bounds`.
  std::string advice;     ///< A whole sentence, or nothing.
};

ReasonText describeReason(Catalog& catalog, const ActorRow& actor, const ReasonRow& reason);

/// True if the reason takes away an actor's "spatially loaded".
bool makesNonSpatial(const ReasonRow& reason);
/// True if the reason is a mistake in the content, which the cook repaired as the editor does.
bool isFixUp(const ReasonRow& reason);

}  // namespace worldcook

// Actors that the editor makes, and that nobody moves or splits by hand.
#pragma once

#include "tools/catalog/catalog.h"

namespace worldcook {

struct GeneratedSort {
  std::string_view noun;
  std::string_view advice;  ///< `{}` stands for the grid.
};

/// Null for an actor that people place.
const GeneratedSort* generatedSortOf(Catalog& catalog, const ActorRow& actor);
/// What to change so that actors of this sort fit the cells of this actor's grid.
std::string adviceFor(const GeneratedSort& sort, Catalog& catalog, const ActorRow& actor);
/// The grid of its cell; for an actor that is always loaded, the default grid.
const std::string& gridNameOf(Catalog& catalog, const ActorRow& actor);

}  // namespace worldcook

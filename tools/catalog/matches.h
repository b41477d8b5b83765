// What a search found besides one actor.
#pragma once

#include <ostream>

#include "tools/catalog/catalog.h"

namespace worldcook {

constexpr std::size_t kMostExplained = 3;
constexpr std::size_t kMostListed = 10;

/// Prints the cells that the actors of each embedded level instance went to.
void printInstances(Catalog& catalog, std::span<const RowId> instances, std::ostream& out);

/// Lists matches that were not shown, with what tells them apart. Prints nothing for none.
void listOtherMatches(Catalog& catalog, std::span<const RowId> actors, std::ostream& out);

}  // namespace worldcook

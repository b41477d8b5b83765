#pragma once

#include <iosfwd>
#include <span>
#include <string_view>

#include "tools/catalog/catalog.h"

namespace worldcook {

/// Prints the cell, the reasons and the advice for each actor that `text` names, or for the first few of many.
void printWhy(Catalog& catalog, std::string_view text, std::ostream& out);

/// Prints the cells that the actors of each embedded level instance went to.
void printInstances(Catalog& catalog, std::span<const RowId> instances, std::ostream& out);

/// Lists matches that were not shown, with what tells them apart. Prints nothing for none.
void listOtherMatches(Catalog& catalog, std::span<const RowId> actors, std::ostream& out);

}  // namespace worldcook

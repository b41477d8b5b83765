// Finds what a user means by an asset's path, file or name.
#pragma once

#include "tools/catalog/catalog.h"

namespace worldcook {

/// The last parts of a path are enough, and case does not matter. A whole path wins over any others.
std::vector<RowId> findAssetsNamed(Catalog& catalog, std::string_view text);
/// Throws InputError, with suggestions, unless `text` names exactly one.
RowId requireAsset(Catalog& catalog, std::string_view text);

}  // namespace worldcook

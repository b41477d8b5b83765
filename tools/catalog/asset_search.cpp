#include "tools/catalog/asset_search.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/core/error.h"
#include "formats/level/descriptor.h"
#include "formats/level/suggest.h"
#include "tools/catalog/actor_search.h"
#include "tools/catalog/matches.h"

namespace worldcook {

std::vector<RowId> findAssetsNamed(Catalog& catalog, std::string_view text) {
  std::string wanted(text);
  std::ranges::replace(wanted, '\\', '/');
  std::vector<RowId> found;
  for (Statement rows = catalog.sql().prepare("SELECT id, path, file FROM assets"); rows.step();) {
    const std::string_view path = rows.text(1), file = rows.text(2);
    // The editor copies a reference as `/Game/Rock.Rock`.
    if (path == wanted || (path.starts_with('/') && path == packageOf(wanted))) return {rows.integer(0)};
    if (endsWithParts(path, wanted) || (!file.empty() && (endsWithParts(file, wanted) || endsWithParts(wanted, file))))
      found.push_back(rows.integer(0));
  }
  return found;
}

RowId requireAsset(Catalog& catalog, std::string_view text) {
  const std::vector<RowId> found = findAssetsNamed(catalog, text);
  if (found.size() == 1) return found[0];
  std::vector<std::string> paths;
  for (Statement rows = catalog.sql().prepare("SELECT id, path FROM assets"); rows.step();) {
    const std::string_view path = rows.text(1);
    if (found.empty())
      paths.emplace_back(text.find('/') == std::string_view::npos ? path.substr(path.rfind('/') + 1) : path);
    if (paths.size() < kMostListed && std::ranges::binary_search(found, rows.integer(0))) paths.emplace_back(path);
  }
  if (found.empty()) throw InputError(fmt::format("the world has no asset \"{}\"{}", text, didYouMean(text, paths)));
  throw InputError(
      fmt::format("{} assets are named \"{}\"; give a path, such as {}", found.size(), text, fmt::join(paths, ", ")));
}

}  // namespace worldcook

#include "formats/unreal/files/asset_list.h"

#include <algorithm>

namespace worldcook::unreal {
namespace {

bool isAsset(std::string_view package) {
  if (!package.starts_with('/') || package.find('\0') != std::string_view::npos) return false;
  const std::string_view belowRoot = package.substr(std::min(package.find('/', 1), package.size()));
  return !belowRoot.starts_with("/__ExternalActors__/") && !belowRoot.starts_with("/__ExternalObjects__/");
}

}  // namespace

void AssetList::add(const Name& path) {
  if (path.stem.bytes().starts_with("/Script/")) return;
  path.appendTo(names_);
  ends_.push_back(names_.size());
}

void AssetList::moveTo(StringList& assets, std::string_view ownLevel) {
  std::size_t begin = 0;
  for (const std::size_t end : ends_) {
    const std::string_view package = packageOf(std::string_view(names_).substr(begin, end - begin));
    if (package != ownLevel && isAsset(package) && !sameName(package, ownLevel)) sorted_.push_back(package);
    begin = end;
  }
  std::sort(sorted_.begin(), sorted_.end());
  sorted_.erase(std::unique(sorted_.begin(), sorted_.end()), sorted_.end());
  assets.clear();
  for (const std::string_view package : sorted_) assets.add(package);
  clear();
}

void AssetList::clear() {
  names_.clear();
  ends_.clear();
  sorted_.clear();
}

}  // namespace worldcook::unreal

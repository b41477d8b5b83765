#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/unreal/package/package.h"

namespace worldcook::unreal {

/// Gathers the packages that an actor needs, in the form of SourceActor::assets. Reusing one saves allocations.
class AssetList {
 public:
  /// Takes a package's name or an object's path. Code, and the packages of actors and folders, are left out.
  void add(const Name& path);
  /// Replaces `assets` with what was added, except `ownLevel`, and empties this list.
  void moveTo(StringList& assets, std::string_view ownLevel);
  void clear();

 private:
  std::string names_;
  std::vector<std::size_t> ends_;
  std::vector<std::string_view> sorted_;
};

}  // namespace worldcook::unreal

// `worldcook names`: labels beside the hashed file names in any text.
#pragma once

#include <string>
#include <string_view>

#include "tools/catalog/catalog.h"

namespace worldcook {

class ActorLabels {
 public:
  /// Files that are no longer on disk are looked for in these.
  explicit ActorLabels(std::vector<Catalog*> catalogs) : catalogs_(std::move(catalogs)) {}

  /// The line with ` [label]` after each path of an external actor that can be found. All else stays as it is.
  std::string label(std::string_view line);

 private:
  /// `before` is the line up to the path's `__ExternalActors__`, and `tail` is the path from there.
  std::string find(std::string_view before, const std::string& tail);
  std::string findOnDisk(std::string_view before, const std::string& tail);

  std::vector<Catalog*> catalogs_;
  std::vector<std::filesystem::path> contentFolders_;  // Where earlier files were found.
};

}  // namespace worldcook

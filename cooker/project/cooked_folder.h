#pragma once

#include <filesystem>
#include <set>

#include "formats/json/project_manifest.h"

namespace worldcook {

/// The folder that a project is cooked into. Its manifest says which of its files are the cook's. Failures throw
/// InputError, with a file's name.
class CookedFolder {
 public:
  /// One that is not `written` to is only read, and need not exist.
  CookedFolder(std::filesystem::path folder, bool written);

  std::filesystem::path manifestFile() const { return folder_ / json::kManifestName; }
  std::filesystem::path databaseOf(const std::string& world) const;
  /// The files of their maps.
  std::set<std::string> formerWorlds() const;

  /// Removes the databases and caches of the former worlds that this lacks, and gives the databases' paths.
  std::vector<std::string> replaceManifest(json::ProjectManifest manifest, const std::filesystem::path& projectFile);
  /// For a cook that does not know its worlds. Their databases stay, and pass no check.
  void markAllFailed(const std::string& failure);

 private:
  void write(const json::ProjectManifest& manifest) const;

  std::filesystem::path folder_;
  bool written_;
  std::string formerText_;
  json::ProjectManifest former_;
};

}  // namespace worldcook

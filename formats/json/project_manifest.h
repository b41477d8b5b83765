// What the cook of a whole project leaves beside its databases.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace worldcook::json {

constexpr std::string_view kManifestName = "worldcook-project.json";

struct CookedWorldEntry {
  std::string name;  ///< Of its database, without `.cells`.
  std::string package, file;
  std::string failure;  ///< The first error, if its last cook failed. Its database is then an old one, or absent.
};

struct ProjectManifest {
  std::vector<CookedWorldEntry> worlds;
  std::string project;  ///< The way from this folder to the `.uproject`.
  /// The texts that the project had, for a folder that has been taken elsewhere. Empty if it had none.
  std::string settings, baseline;
};

/// Bad text throws InputError.
ProjectManifest readManifest(std::string_view text);
std::string writeManifest(const ProjectManifest& manifest);

}  // namespace worldcook::json

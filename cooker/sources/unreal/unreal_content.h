// From package names to the files of an Unreal project, and what its assets say.
#pragma once

#include "cooker/model/asset.h"
#include "cooker/sources/unreal/project_files.h"
#include "formats/unreal/costs/asset_header.h"
#include "formats/unreal/files/asset_file.h"

namespace worldcook {

struct FoundPackage {
  std::string name;  ///< After redirects.
  InputFile file;
};

/// A folder of packages, and the first part of their names.
struct Mount {
  std::string name, folder;
};

bool isMap(const InputFile& file);

/// Any thread may call it.
class UnrealContent {
 public:
  UnrealContent(const MapLocation& location, const ProjectFiles& files, Inputs& inputs, Diagnostics& diagnostics);

  const std::vector<Mount>& mounts() const { return mounts_; }
  const unreal::CoreRedirects& redirects() const { return redirects_; }

  /// Follows `CoreRedirects` and redirectors. Nothing if the project does not have the package, or if they form a loop.
  std::optional<FoundPackage> find(std::string_view package);
  /// Null if the project does not have the package. Also null, with a diagnostic, if it cannot be read.
  const unreal::AssetFacts* factsOf(std::string_view package);

  /// It reports nothing.
  FoundAsset findAsset(std::string_view package);
  const ProjectSettings& settings() const { return settings_; }

  /// `/Game/Maps/M` for `Content/Maps/M.umap`.
  std::string packageOfFile(const std::string& file) const;
  /// `Content/__ExternalActors__/Maps/M` for `Content/Maps/M.umap` and `__ExternalActors__`.
  std::string externalFolder(const std::string& mapFile, std::string_view subfolder) const;

 private:
  Mount mountOfFile(const std::string& file) const;
  /// A package's name, and as much as there is of it.
  struct Lookup {
    std::string name;
    const Mount* mount = nullptr;
    const InputFile* file = nullptr;
    const unreal::AssetHeader* header = nullptr;
    std::shared_ptr<const Diagnostic> problem;
  };

  Lookup lookUp(std::string name);
  Lookup followRedirects(std::string_view package);

  std::vector<Mount> mounts_;  // The game's first.
  ProjectSettings settings_;
  unreal::CoreRedirects redirects_;
  Inputs& inputs_;
  Diagnostics& diagnostics_;
};

}  // namespace worldcook

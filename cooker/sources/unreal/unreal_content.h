// From package names to the files of an Unreal project, and what its assets say.
#pragma once

#include "cooker/sources/common/source.h"
#include "formats/unreal/files/asset_file.h"

namespace worldcook {

struct FoundPackage {
  std::string name;  ///< After redirectors.
  InputFile file;
};

bool isMap(const InputFile& file);

/// The files of one map's actors or objects. Deeper ones belong to a map of a nested name.
inline const FileFilter kExternalPackages{".uasset", 2};

/// Any thread may call it.
class UnrealContent {
 public:
  UnrealContent(MapLocation location, std::vector<std::string> pluginFolders, Inputs& inputs, Diagnostics& diagnostics)
      : location_(std::move(location)),
        pluginFolders_(std::move(pluginFolders)),
        inputs_(inputs),
        diagnostics_(diagnostics) {}

  /// Follows redirectors. Nothing if the project does not have the package, or if they form a loop.
  std::optional<FoundPackage> find(std::string_view package);
  /// Null if the project does not have the package. Also null, with a warning, if it cannot be read.
  const unreal::AssetFacts* factsOf(std::string_view package);

  /// `/Game/Maps/M` for `Content/Maps/M.umap`.
  std::string packageOfFile(const std::string& file);
  /// `Content/__ExternalActors__/Maps/M` for `Content/Maps/M.umap` and `__ExternalActors__`.
  std::string externalFolder(const std::string& mapFile, std::string_view subfolder);

  /// The actor files that plugins add to a map, by a content bundle or an external data layer.
  std::vector<std::string> pluginActorsOf(const std::string& mapFile);

 private:
  struct Mount {
    std::string name, folder;
  };
  const std::vector<Mount>& plugins();
  std::optional<Mount> mountNamed(std::string_view name);
  Mount mountOfFile(const std::string& file);
  const unreal::AssetFacts* factsOfFile(const InputFile& file);
  std::optional<InputFile> fileOf(std::string_view package);

  MapLocation location_;
  std::vector<std::string> pluginFolders_;
  Inputs& inputs_;
  Diagnostics& diagnostics_;
  std::once_flag pluginsListed_;
  std::vector<Mount> plugins_;
};

}  // namespace worldcook

// From package names to the files of an Unreal project, and what its assets say.
#pragma once

#include "cooker/scan/project.h"
#include "formats/unreal/asset_file.h"

namespace worldcook {

struct FoundPackage {
  std::string name;  ///< After redirectors.
  InputFile file;
};

bool isMap(const InputFile& file);

/// Any thread may call it.
class UnrealContent {
 public:
  UnrealContent(const ProjectLocation& location, std::vector<std::string> pluginFolders, ScanContext& context)
      : location_(location), pluginFolders_(std::move(pluginFolders)), context_(context) {}

  /// Follows redirectors. Nothing if the project does not have the package, or if they form a loop.
  std::optional<FoundPackage> find(std::string_view package);
  /// Null, with a warning, if the file cannot be read.
  const unreal::AssetFacts* factsOf(const InputFile& file);

  /// `/Game/Maps/M` for `Content/Maps/M.umap`.
  std::string packageOfFile(const std::string& file);
  /// `Content/__ExternalActors__/Maps/M` for `Content/Maps/M.umap` and `__ExternalActors__`.
  std::string externalFolder(const std::string& mapFile, std::string_view kind);

  /// The actor files that plugins add to a map, by a content bundle or an external data layer.
  std::vector<std::string> pluginActorsOf(const std::string& mapFile);

 private:
  struct Mount {
    std::string name, folder;
  };
  const std::vector<Mount>& plugins();
  std::optional<Mount> mountNamed(std::string_view name);
  Mount mountOfFile(const std::string& file);
  std::optional<InputFile> fileOf(std::string_view package);

  const ProjectLocation& location_;
  std::vector<std::string> pluginFolders_;
  ScanContext& context_;
  std::once_flag pluginsListed_;
  std::vector<Mount> plugins_;
  std::mutex mutex_;
  std::map<std::string, std::optional<unreal::AssetFacts>> facts_;
};

}  // namespace worldcook

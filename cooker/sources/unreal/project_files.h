// Where an Unreal project is, and its text files: the `.uproject`, `Config/DefaultEngine.ini` and `worldcook.json`.
#pragma once

#include "cooker/sources/common/source.h"
#include "formats/json/settings_file.h"

namespace worldcook {

/// The nearest project above the map; failing that the nearest plugin, the folder that holds `Content`, or the map's.
MapLocation locateUnrealProject(const std::filesystem::path& map);

struct ProjectFiles {
  ProjectSettings settings;
  std::vector<std::string> pluginFolders;
  json::SettingsFile user;
};

ProjectFiles readProjectFiles(const std::string& projectFile, Inputs& inputs, Diagnostics& diagnostics);

}  // namespace worldcook

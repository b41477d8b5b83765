// Where an Unreal project is, and its text files: the `.uproject`, its plugins, their ini files and `worldcook.json`.
#pragma once

#include "cooker/sources/common/source.h"
#include "formats/json/settings_file.h"
#include "formats/unreal/project/core_redirects.h"

namespace worldcook {

/// The nearest project above the map; failing that the nearest plugin, the folder that holds `Content`, or the map's.
MapLocation locateUnrealProject(const std::filesystem::path& map);

struct Plugin {
  std::string name, folder;
};

struct ProjectFiles {
  ProjectSettings settings;
  std::vector<Plugin> plugins;  ///< By folder.
  std::vector<unreal::CoreRedirect> redirects;
  json::SettingsFile user;
};

ProjectFiles readProjectFiles(const MapLocation& location, Inputs& inputs, Diagnostics& diagnostics);

}  // namespace worldcook

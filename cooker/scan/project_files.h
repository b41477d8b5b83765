// The text files of an Unreal project: its `.uproject`, `Config/DefaultEngine.ini` and `worldcook.json`.
#pragma once

#include "cooker/scan/project.h"
#include "formats/json/settings_file.h"

namespace worldcook {

struct ProjectFiles {
  ProjectSettings settings;
  std::vector<std::string> pluginFolders;
  json::SettingsFile user;
};

/// For `5.4`, `5.4.2` or `4.27`. The result may be past kNewestEngine.
std::optional<EngineMinor> parseEngineVersion(const std::string& text);

ProjectFiles readProjectFiles(const ProjectLocation& location, ScanContext& context);

}  // namespace worldcook

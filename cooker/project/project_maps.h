// The maps of an Unreal project, and which of them may be worlds.
#pragma once

#include <set>

#include "cooker/sources/unreal/project_files.h"

namespace worldcook {

struct ProjectMap {
  std::string package, file;
  std::string name;  ///< Of its database, for a candidate.
  std::string whyLeftOut;
};

struct ProjectMaps {
  json::SettingsFile settings;
  /// Those that the settings list or, without a list, the partitioned ones. Both lists are by package.
  std::vector<ProjectMap> candidates, leftOut;
};

/// It reads only headers. `formerWorlds` are the files of the maps that the last cook took for worlds.
ProjectMaps findProjectMaps(const MapLocation& location, const std::set<std::string>& formerWorlds, Inputs& inputs,
                            Diagnostics& diagnostics);

}  // namespace worldcook

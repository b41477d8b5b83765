// The cook of every world of an Unreal project.
#pragma once

#include "cooker/cook/cook.h"
#include "cooker/project/project_maps.h"

namespace worldcook {

struct ProjectResult {
  CookResult whole;  ///< The sums, and the diagnostics that are about no one world.
  std::vector<CookResult> worlds;
  std::vector<std::string> databases;  ///< For each world.
  std::vector<ProjectMap> leftOut;
  std::vector<std::string> removedDatabases;
};

bool isProjectFile(const std::filesystem::path& file);
/// Its map is the project's file. Throws InputError if there is none.
MapLocation locateProject(const std::filesystem::path& projectFile);

/// In `options`, the map is the project's file and the output is a folder. One world's failure stops no other. Throws
/// as cookMap() does.
ProjectResult cookProject(Project& project, const MapLocation& location, const CookOptions& options);

void printProjectResult(std::ostream& out, const ProjectResult& result);

}  // namespace worldcook

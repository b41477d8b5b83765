#pragma once

#include "cooker/scan/project.h"

namespace worldcook {

/// A world of JSON levels. Its root is the main level's folder.
std::unique_ptr<Project> openJsonProject(const ProjectLocation& location, ScanContext& context);

}  // namespace worldcook

#pragma once

#include "cooker/scan/project.h"

namespace worldcook {

/// An uncooked Unreal project. Its root is the folder of its `.uproject`.
std::unique_ptr<Project> openUnrealProject(const ProjectLocation& location, ScanContext& context);

}  // namespace worldcook

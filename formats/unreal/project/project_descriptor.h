// `.uproject` and `.uplugin` files.
#pragma once

#include "formats/core/archive.h"

namespace worldcook::unreal {

struct ProjectDescriptor {
  std::string engineAssociation;
  std::vector<std::string> pluginFolders;
};

WORLDCOOK_FIELDS(ProjectDescriptor, engineAssociation, pluginFolders);

/// Bad text throws InputError.
ProjectDescriptor readProjectDescriptor(std::string_view bytes);

}  // namespace worldcook::unreal

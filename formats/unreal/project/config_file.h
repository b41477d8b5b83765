// The `.ini` files of a project and its plugins.
#pragma once

#include "formats/level/level.h"
#include "formats/unreal/project/core_redirects.h"

namespace worldcook::unreal {

/// What one file says. Console variables count only in `DefaultEngine.ini`.
struct ConfigFile {
  ProjectSettings settings;
  std::vector<CoreRedirect> redirects;
};

WORLDCOOK_FIELDS(ConfigFile, settings, redirects);

/// Bad text throws InputError, with its line.
ConfigFile readConfigFile(std::string_view bytes);

}  // namespace worldcook::unreal

// `Config/DefaultEngine.ini`.
#pragma once

#include "formats/level/level.h"

namespace worldcook::unreal {

/// Bad text throws InputError.
ProjectSettings readEngineIni(std::string_view bytes);

}  // namespace worldcook::unreal

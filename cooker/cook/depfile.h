// A cook's inputs in Make's syntax, which Ninja and CMake read too.
#pragma once

#include "cooker/cook/cook.h"

namespace worldcook {

/// Writes the depfile that the options ask for. `watched` is sorted, and as from Inputs::watchedPaths(). Gives the
/// first path that Ninja will misread, if there is one.
std::string writeDepfile(const CookOptions& options, const MapLocation& location, std::vector<std::string> watched);

}  // namespace worldcook

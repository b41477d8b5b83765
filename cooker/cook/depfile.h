// A cook's inputs in Make's syntax, which Ninja and CMake read too.
#pragma once

#include <string>

#include "cooker/cook/cook.h"

namespace worldcook {

struct Depfile {
  std::string text;
  std::string unreadableToNinja;  ///< The first path that Ninja will misread, if there is one.
};

Depfile makeDepfile(const CookOptions& options, const MapLocation& location, const Inputs& inputs);

}  // namespace worldcook

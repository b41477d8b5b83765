// Finds the actors of a level without parsing them, so that the parsing can be shared among threads.
#pragma once

#include <string_view>
#include <vector>

namespace worldcook::json {

/// The objects in the top-level `actors` array, in order. Only their braces are matched: their insides may be anything.
/// Throws InputError if the array itself is malformed. Gives nothing if it finds no such array.
std::vector<std::string_view> splitActors(std::string_view text);

}  // namespace worldcook::json

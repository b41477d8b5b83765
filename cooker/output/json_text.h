#pragma once

#include <string>
#include <string_view>

namespace worldcook {

/// A quoted JSON string. It is all ASCII, so no control code reaches a terminal; invalid UTF-8 is replaced.
std::string jsonString(std::string_view text);

}  // namespace worldcook

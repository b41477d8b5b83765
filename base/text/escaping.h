// Users' text, made safe for where it is going.
#pragma once

#include <string>
#include <string_view>

namespace worldcook {

/// Users' text, made safe to print: control characters become visible escapes, and invalid UTF-8 is replaced.
std::string terminalText(std::string_view text);

/// A quoted JSON string. It is all ASCII, so no control code reaches a terminal; invalid UTF-8 is replaced.
std::string jsonString(std::string_view text);

}  // namespace worldcook

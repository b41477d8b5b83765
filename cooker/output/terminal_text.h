#pragma once

#include <string>
#include <string_view>

namespace worldcook {

/// Users' text, made safe to print: control characters become visible escapes, and invalid UTF-8 is replaced.
std::string terminalText(std::string_view text);

}  // namespace worldcook

#pragma once

#include <string>
#include <string_view>

namespace worldcook {

/// One HTML file that holds the page's styles, scripts and this JSON, and asks for nothing else.
std::string makeMapPage(std::string_view data);

}  // namespace worldcook

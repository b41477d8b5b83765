#pragma once

#include <span>
#include <string>
#include <string_view>

namespace worldcook {

/// One HTML file that holds the page's styles, scripts and this JSON, and asks for nothing else.
std::string makeMapPage(std::string_view data);

struct PageFile {
  std::string_view name, bytes;
};

/// The files of tools/map/page, which embed_page.cmake puts into the program.
std::span<const PageFile> pageFiles();

}  // namespace worldcook

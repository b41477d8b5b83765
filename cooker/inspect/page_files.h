#pragma once

#include <span>
#include <string_view>

namespace worldcook {

struct PageFile {
  std::string_view name, bytes;
};

/// The files of cooker/inspect/page, which embed_page.cmake puts into the program.
std::span<const PageFile> pageFiles();

}  // namespace worldcook

# Embeds the map page's sources in the program, as pageFiles(). Editing one configures the project again.
block()
  set(folder ${CMAKE_CURRENT_LIST_DIR}/page)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.html ${folder}/*.css ${folder}/*.js)
  set(entries "")
  foreach(name IN LISTS names)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name})
    file(READ ${folder}/${name} digits HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
    string(APPEND entries "      {\"${name}\", \"${escaped}\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp @ONLY CONTENT [[
#include "tools/map/map_page.h"

std::span<const worldcook::PageFile> worldcook::pageFiles() {
  static constexpr PageFile kFiles[] = {
@entries@  };
  return kFiles;
}
]])
  target_sources(worldcook_tools PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
endblock()

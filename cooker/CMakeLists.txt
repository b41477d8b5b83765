worldcook_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/cli/(allocation|main)\\.cpp$")
add_library(worldcook_cooker STATIC ${sources})
target_compile_definitions(worldcook_cooker PRIVATE WORLDCOOK_VERSION="${PROJECT_VERSION}")
target_link_libraries(worldcook_cooker
  PUBLIC worldcook_cook_formats worldcook_runtime TBB::tbb nlohmann_json::nlohmann_json
  PRIVATE CLI11::CLI11 SQLite::SQLite3 ZLIB::ZLIB PkgConfig::worldcook_md PkgConfig::worldcook_zstd utf8cpp)
include(inspect/embed_page.cmake)

add_executable(worldcook cli/main.cpp)
if(NOT WORLDCOOK_SANITIZE)
  target_sources(worldcook PRIVATE cli/allocation.cpp)
endif()
target_link_libraries(worldcook PRIVATE worldcook_cooker)
# The cache tells builds apart by this id.
target_link_options(worldcook_cooker INTERFACE LINKER:--build-id)

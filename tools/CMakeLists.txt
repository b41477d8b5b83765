add_library(worldcook_tools STATIC)
worldcook_batch(worldcook_tools cli tag names)
worldcook_batch(worldcook_tools show catalog query why explain)
worldcook_batch(worldcook_tools check findings diff)
worldcook_batch(worldcook_tools weights size)
worldcook_batch(worldcook_tools stream map)
target_link_libraries(worldcook_tools
  PUBLIC worldcook_cooker worldcook_runtime nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11 SQLite::SQLite3)
include(map/embed_page.cmake)

add_executable(worldcook main.cpp)
target_link_libraries(worldcook PRIVATE worldcook_tools)

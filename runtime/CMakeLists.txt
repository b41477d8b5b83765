worldcook_sources(sources lookup loading streaming world)
add_library(worldcook_runtime STATIC ${sources})
add_library(worldcook::runtime ALIAS worldcook_runtime)
target_include_directories(worldcook_runtime PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(worldcook_runtime PUBLIC worldcook_formats PRIVATE Threads::Threads)

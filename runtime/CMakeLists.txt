add_library(worldcook_streamer STATIC)
add_library(worldcook::streamer ALIAS worldcook_streamer)
worldcook_batch(worldcook_streamer streaming lookup loading)
target_include_directories(worldcook_streamer PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(worldcook_streamer PUBLIC worldcook_formats PRIVATE Threads::Threads)

# The small world above the streamer.
add_library(worldcook_runtime STATIC)
add_library(worldcook::runtime ALIAS worldcook_runtime)
worldcook_batch(worldcook_runtime world)
target_link_libraries(worldcook_runtime PUBLIC worldcook_streamer)

add_library(worldcook_c SHARED)
worldcook_batch(worldcook_c c_api)
add_library(worldcook::c ALIAS worldcook_c)
target_include_directories(worldcook_c PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(worldcook_c PRIVATE worldcook_streamer)
set_target_properties(worldcook_c PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
if(LINUX)
  # Hidden visibility alone would still export the standard library's templates.
  target_link_options(worldcook_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/c_api/exports.map)
endif()

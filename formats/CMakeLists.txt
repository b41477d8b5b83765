# What the runtime needs: geometry, ids, and reading the cell database.
worldcook_sources(sources core database)
add_library(worldcook_formats STATIC ${sources})
target_compile_features(worldcook_formats PUBLIC cxx_std_20)
target_include_directories(worldcook_formats PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(worldcook_formats PRIVATE
  SQLite::SQLite3 PkgConfig::worldcook_zstd PkgConfig::worldcook_xxhash $<BUILD_INTERFACE:glm::glm>)

if(WORLDCOOK_COOKER)
  # What only the cooker needs: reading levels, and writing the cell database.
  worldcook_sources(sources database_writing json level unreal)
  add_library(worldcook_cook_formats STATIC ${sources})
  target_link_libraries(worldcook_cook_formats
    PUBLIC worldcook_formats fmt::fmt absl::flat_hash_map absl::flat_hash_set absl::strings
    PRIVATE SQLite::SQLite3 PkgConfig::worldcook_zstd simdjson::simdjson nlohmann_json::nlohmann_json utf8cpp)
endif()

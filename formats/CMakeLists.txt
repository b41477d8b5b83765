# What the runtime needs: geometry, ids, and reading the cell database.
add_library(worldcook_formats STATIC)
worldcook_batch(worldcook_formats core database)
target_compile_features(worldcook_formats PUBLIC cxx_std_20)
target_include_directories(worldcook_formats PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(worldcook_formats PRIVATE SQLite::SQLite3 PkgConfig::worldcook_zstd PkgConfig::worldcook_xxhash)

if(WORLDCOOK_COOKER)
  # What only the cooker and the tools need: levels, and the database's tables.
  add_library(worldcook_cook_formats STATIC)
  worldcook_batch(worldcook_cook_formats level database/tables)
  worldcook_batch(worldcook_cook_formats json)
  worldcook_batch(worldcook_cook_formats unreal/package unreal/descriptor unreal/project)
  worldcook_batch(worldcook_cook_formats unreal/files unreal/derive unreal/costs)
  target_link_libraries(worldcook_cook_formats
    PUBLIC worldcook_formats fmt::fmt absl::flat_hash_map absl::flat_hash_set absl::strings
    PRIVATE SQLite::SQLite3 PkgConfig::worldcook_zstd simdjson::simdjson nlohmann_json::nlohmann_json utf8cpp)
endif()

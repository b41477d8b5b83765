add_library(worldcook_cooker STATIC)
worldcook_batch(worldcook_cooker cook inputs model cache project)
worldcook_batch(worldcook_cooker sources sources/common sources/json sources/unreal tag)
worldcook_batch(worldcook_cooker resolve contain assets)
worldcook_batch(worldcook_cooker write partition)
target_compile_definitions(worldcook_cooker PUBLIC WORLDCOOK_VERSION="${PROJECT_VERSION}")
target_link_libraries(worldcook_cooker PUBLIC worldcook_base PRIVATE SQLite::SQLite3 PkgConfig::worldcook_zstd utf8cpp)
# The cache tells builds apart by this id.
target_link_options(worldcook_cooker INTERFACE LINKER:--build-id)

add_library(worldcook_base STATIC)
worldcook_batch(worldcook_base system text)
target_link_libraries(worldcook_base
  PUBLIC worldcook_cook_formats
  PRIVATE TBB::tbb nlohmann_json::nlohmann_json utf8cpp PkgConfig::worldcook_utf8proc)

if(WORLDCOOK_SANITIZE MATCHES thread)
  # The installed oneTBB is not instrumented, so this file tells the sanitizer what it orders.
  set_source_files_properties(system/parallel.cpp PROPERTIES
    COMPILE_OPTIONS -fno-sanitize=thread COMPILE_DEFINITIONS WORLDCOOK_THREAD_SANITIZER)
endif()

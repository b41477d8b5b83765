if(NOT WORLDCOOK_BENCHMARKS)
  return()
endif()

find_package(Boost REQUIRED)
worldcook_sources(sources .)
add_executable(runtime_benchmarks ${sources} ../support/temp_folder.cpp)
target_link_libraries(runtime_benchmarks PRIVATE
  worldcook_runtime worldcook_c worldcook_test_writers Boost::headers PkgConfig::worldcook_zstd)

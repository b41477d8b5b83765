if(NOT WORLDCOOK_BENCHMARKS)
  return()
endif()

find_package(Boost REQUIRED)
add_executable(runtime_benchmarks ../support/temp_folder.cpp)
worldcook_batch(runtime_benchmarks .)
target_link_libraries(runtime_benchmarks PRIVATE
  worldcook_runtime worldcook_c worldcook_test_writers Boost::headers PkgConfig::worldcook_zstd)

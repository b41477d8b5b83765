if(WORLDCOOK_BENCHMARKS)
  add_executable(cook_floor floor.cpp)
  target_link_libraries(cook_floor PRIVATE PkgConfig::worldcook_zstd Threads::Threads)

  add_executable(cook_benchmark main.cpp measures.cpp process.cpp worlds.cpp)
  target_link_libraries(cook_benchmark PRIVATE worldcook_test_writers CLI11::CLI11)
  add_dependencies(cook_benchmark cook_floor worldcook)
endif()

if(NOT WORLDCOOK_TESTS AND NOT WORLDCOOK_FUZZERS)
  return()
endif()

# The log reader is compiled in, so that fuzzing does not need an instrumented build of the whole cooker.
add_library(worldcook_fuzz_targets STATIC targets.cpp seeds.cpp ${PROJECT_SOURCE_DIR}/tools/diff/editor_log.cpp)
target_link_libraries(worldcook_fuzz_targets PUBLIC worldcook_test_writers)

if(WORLDCOOK_TESTS)
  worldcook_add_tests(fuzz_replay_tests replay worldcook_fuzz_targets)
endif()

if(WORLDCOOK_FUZZERS)
  add_executable(fuzz fuzz_main.cpp)
  target_link_libraries(fuzz PRIVATE worldcook_fuzz_targets)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()

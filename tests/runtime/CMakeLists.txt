if(WORLDCOOK_TESTS)
  target_link_libraries(runtime_tests PRIVATE worldcook_c)
  target_sources(stream_tests PRIVATE test_world.cpp)
endif()

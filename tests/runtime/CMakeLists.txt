if(WORLDCOOK_TESTS)
  target_link_libraries(runtime_tests PRIVATE worldcook_c)
endif()

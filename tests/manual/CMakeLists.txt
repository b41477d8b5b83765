if(WORLDCOOK_TESTS)
  find_package(Python3 REQUIRED)
  add_test(NAME Manual COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/manual_test.py $<TARGET_FILE:worldcook>)
endif()

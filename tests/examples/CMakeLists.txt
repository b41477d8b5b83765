if(NOT WORLDCOOK_TESTS)
  return()
endif()

add_executable(walk_cpp walk.cpp)
target_link_libraries(walk_cpp PRIVATE worldcook::runtime)
add_executable(walk_c walk.c)
target_link_libraries(walk_c PRIVATE worldcook::c)

set(database ${CMAKE_CURRENT_BINARY_DIR}/island.cells)
add_test(NAME Examples.CookTheirWorld
  COMMAND worldcook cook ${PROJECT_SOURCE_DIR}/sample_content/island.level.json -o ${database})
set_tests_properties(Examples.CookTheirWorld PROPERTIES FIXTURES_SETUP example_world)
foreach(example walk_cpp walk_c)
  add_test(NAME Examples.${example} COMMAND ${example} ${database})
  set_tests_properties(Examples.${example} PROPERTIES
    FIXTURES_REQUIRED example_world
    PASS_REGULAR_EXPRESSION "^\\+ .*\n- .*\n[1-9][0-9]* cells in memory\n"
    FAIL_REGULAR_EXPRESSION "damaged")
endforeach()

if(WORLDCOOK_TESTS)
  add_library(all_fields OBJECT fields.cpp)
  target_link_libraries(all_fields PRIVATE worldcook_formats)
  add_test(NAME Archive.RefusesAListThatLeavesAMemberOut
    COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -DLEAVE_ONE_OUT -I${PROJECT_SOURCE_DIR}
            -I${PROJECT_SOURCE_DIR}/formats/include ${CMAKE_CURRENT_SOURCE_DIR}/fields.cpp)
  set_tests_properties(Archive.RefusesAListThatLeavesAMemberOut PROPERTIES
    PASS_REGULAR_EXPRESSION "decomposes into 2 elements|binds to 2 elements")
endif()

if(WORLDCOOK_TESTS)
  add_library(fault_shim MODULE fault_shim.cpp)
  target_link_libraries(fault_shim PRIVATE ${CMAKE_DL_LIBS})
  add_dependencies(cook_tests fault_shim worldcook)
  target_compile_definitions(cook_tests PRIVATE
    WORLDCOOK_PROGRAM="$<TARGET_FILE:worldcook>" WORLDCOOK_FAULT_SHIM="$<TARGET_FILE:fault_shim>")
endif()

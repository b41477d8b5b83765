# Language level, warnings and sanitizers for every target of the project.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# A fused multiply-add rounds differently, which would move actors between cells from one machine to the next.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 reports these inside std::string and std::optional for correct code.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(WORLDCOOK_WERROR)
  add_compile_options(-Werror)
endif()
if(WORLDCOOK_SANITIZE)
  add_compile_options(-fsanitize=${WORLDCOOK_SANITIZE} -fno-sanitize-recover=all -g1)
  add_link_options(-fsanitize=${WORLDCOOK_SANITIZE})
endif()
if(WORLDCOOK_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Adds the C++ sources in the given folders to a target. Those of one call are compiled as one unit, since
# the libraries' headers take longer to read than most of our files. So file-local names must differ within a batch.
function(worldcook_batch target)
  list(GET ARGN 0 name)
  string(MAKE_C_IDENTIFIER ${name} name)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${WORLDCOOK_BATCHES} UNITY_BUILD_MODE GROUP)
endfunction()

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

# Sets `result` to the C++ sources in the given folders and below.
function(worldcook_sources result)
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

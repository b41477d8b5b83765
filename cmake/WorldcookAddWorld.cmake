include_guard(GLOBAL)
cmake_policy(VERSION 3.25)

# worldcook_add_world(<target> MAP <file> [OUTPUT <file>] [OPTIONS <option>...] [DEPENDS <file or target>...]
#                     [EXCLUDE_FROM_ALL])
#
# Adds a target that cooks MAP whenever anything that the last cook read has changed. MAP is relative to the source
# folder. OUTPUT is relative to the build folder; its default is <target>.cells. The target's WORLDCOOK_OUTPUT property
# is its full path. The variable WORLDCOOK_PROGRAM, if set, names the program to run.
function(worldcook_add_world target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EXCLUDE_FROM_ALL" "MAP;OUTPUT" "OPTIONS;DEPENDS")
  if(NOT DEFINED arg_MAP OR DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "Usage: worldcook_add_world(${target} MAP file [OUTPUT file] [OPTIONS option...] "
                        "[DEPENDS file...] [EXCLUDE_FROM_ALL])")
  endif()
  if(WORLDCOOK_PROGRAM)
    set(program "${WORLDCOOK_PROGRAM}")
  elseif(TARGET worldcook::worldcook)
    set(program "$<TARGET_FILE:worldcook::worldcook>")
  else()
    message(FATAL_ERROR "This worldcook was built without its cooker. Set WORLDCOOK_PROGRAM to the program's full path.")
  endif()

  if(NOT DEFINED arg_OUTPUT)
    set(arg_OUTPUT "${target}.cells")
  endif()
  cmake_path(ABSOLUTE_PATH arg_MAP NORMALIZE OUTPUT_VARIABLE map)
  cmake_path(ABSOLUTE_PATH arg_OUTPUT BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE OUTPUT_VARIABLE output)
  cmake_path(GET output PARENT_PATH folder)
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/${target}.d")

  # A cook with an unchanged result leaves its output's time alone. Ninja remembers that; others would cook forever.
  set(settle "")
  if(NOT CMAKE_GENERATOR MATCHES "Ninja")
    set(settle COMMAND "${CMAKE_COMMAND}" -E touch_nocreate "${output}")
  endif()
  # For Make, CMake adds each depfile to all earlier ones, so a removed actor would be missing forever.
  if(CMAKE_GENERATOR MATCHES "Makefiles")
    list(APPEND settle COMMAND "${CMAKE_COMMAND}" -E rm -f "CMakeFiles/${target}.dir/compiler_depend.internal")
  endif()

  add_custom_command(OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND "${program}" cook "${map}" -o "${output}" --depfile "${depfile}" ${arg_OPTIONS}
    ${settle}
    DEPENDS "${map}" "${program}" ${arg_DEPENDS}
    DEPFILE "${depfile}"
    COMMENT "Cooking ${target}"
    VERBATIM)
  add_custom_target(${target} ALL DEPENDS "${output}")
  set_target_properties(${target} PROPERTIES
    EXCLUDE_FROM_ALL ${arg_EXCLUDE_FROM_ALL} WORLDCOOK_OUTPUT "${output}" ADDITIONAL_CLEAN_FILES "${output}.cache")
endfunction()

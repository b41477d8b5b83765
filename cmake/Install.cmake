# What other projects get: by `cmake --install`, from the CPack archive, or by FetchContent.
option(WORLDCOOK_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

if(WORLDCOOK_COOKER)
  add_executable(worldcook::worldcook ALIAS worldcook)
endif()
add_library(worldcook::formats ALIAS worldcook_formats)
include(${CMAKE_CURRENT_LIST_DIR}/WorldcookAddWorld.cmake)

if(NOT WORLDCOOK_INSTALL)
  return()
endif()

# All that `cmake --install` needs, without the tests.
add_custom_target(installable)
add_dependencies(installable worldcook_runtime worldcook_c)

foreach(name formats streamer runtime c)
  set_target_properties(worldcook_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS worldcook_${name} EXPORT worldcook)
endforeach()
install(DIRECTORY formats/include/ runtime/include/ TYPE INCLUDE)
install(DIRECTORY docs/schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/worldcook)
install(FILES LICENSE TYPE DOC)
if(WORLDCOOK_COOKER)
  install(TARGETS worldcook EXPORT worldcook)
  add_dependencies(installable worldcook)
endif()

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/worldcook)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(worldcookConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT worldcook NAMESPACE worldcook:: FILE worldcookTargets.cmake DESTINATION ${package_folder})
install(FILES cmake/worldcookConfig.cmake ${PROJECT_BINARY_DIR}/worldcookConfigVersion.cmake
              cmake/WorldcookAddWorld.cmake
        DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME worldcook-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()

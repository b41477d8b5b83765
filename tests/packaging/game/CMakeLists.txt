# An outside project. It gets worldcook by FetchContent if WORLDCOOK_URL is set, and otherwise by find_package.
cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES C CXX)

if(WORLDCOOK_URL)
  include(FetchContent)
  FetchContent_Declare(worldcook GIT_REPOSITORY "${WORLDCOOK_URL}" GIT_TAG "${WORLDCOOK_TAG}")
  FetchContent_MakeAvailable(worldcook)
else()
  find_package(worldcook 0.1 REQUIRED)
endif()

worldcook_add_world(meadow MAP meadow.level.json OPTIONS --strict)

add_executable(game game.cpp)
target_link_libraries(game PRIVATE worldcook::runtime)
add_executable(c_game c_game.c)
target_link_libraries(c_game PRIVATE worldcook::c)

enable_testing()
foreach(game game c_game)
  add_test(NAME ${game} COMMAND ${game} $<TARGET_PROPERTY:meadow,WORLDCOOK_OUTPUT>)
endforeach()

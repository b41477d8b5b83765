# A project that only cooks. The test supplies the function's file, the program and the content.
cmake_minimum_required(VERSION 3.25)
project(worlds_only LANGUAGES NONE)
include("${ADD_WORLD}")

worldcook_add_world(island MAP "my content/island.level.json" OUTPUT "cooked worlds/island.cells" OPTIONS --compression 1)
worldcook_add_world(canyon MAP "my content/canyon.level.json" EXCLUDE_FROM_ALL)

get_target_property(cells island WORLDCOOK_OUTPUT)
add_custom_command(OUTPUT shipped.cells COMMAND ${CMAKE_COMMAND} -E copy "${cells}" shipped.cells
  DEPENDS island "${cells}" COMMENT "Shipping" VERBATIM)
add_custom_target(ship ALL DEPENDS shipped.cells)

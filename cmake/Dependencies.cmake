find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# Several packages would take a version given to find_package() for the only one allowed.
macro(worldcook_require package minimum)
  find_package(${package} REQUIRED)
  if(${package}_VERSION VERSION_LESS ${minimum})
    message(FATAL_ERROR "worldcook needs ${package} ${minimum} or later, and found ${${package}_VERSION}.")
  endif()
endmacro()

# All that the runtime needs. XXH3's values are stored, and are stable only from xxHash 0.8.
worldcook_require(SQLite3 3.33)
pkg_check_modules(worldcook_zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd>=1.4)
pkg_check_modules(worldcook_xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash>=0.8)

if(WORLDCOOK_COOKER)
  worldcook_require(absl 20220623)       # Hash tables, base64, and splitting strings
  worldcook_require(CLI11 2.1)           # The command line
  worldcook_require(fmt 9)               # Messages
  worldcook_require(nlohmann_json 3.11)  # Writing JSON, and saying why a text is none
  worldcook_require(simdjson 3)          # Reading JSON levels quickly
  worldcook_require(TBB 2021)            # Threads
  worldcook_require(utf8cpp 3.2)         # UTF-8 and UTF-16
  # Letter case in every alphabet
  pkg_check_modules(worldcook_utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc>=2.2)
endif()

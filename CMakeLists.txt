cmake_minimum_required(VERSION 3.22)
project(rushlight VERSION 0.1.0 LANGUAGES CXX)

option(RUSHLIGHT_TESTS "Build the tests" OFF)
option(RUSHLIGHT_WERROR "Treat warnings as errors" OFF)
option(RUSHLIGHT_UNITY "Compile each folder as one file, which takes half the time" ON)
set(RUSHLIGHT_SANITIZE "" CACHE STRING "The sanitizers to build with, as in address,undefined")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# The server mostly waits on the kernel and on memory, so -O2 gains it under 10% for a longer build.
set(CMAKE_CXX_FLAGS_RELEASE "-O1")

find_program(CCACHE ccache)
if(CCACHE)
  # Relative paths let a second checkout use the first one's cache. Precompiled headers need the sloppiness.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1
      CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release)
  # GCC need not collect its garbage below 1 GiB. The second option is for ccache.
  add_compile_options(--param=ggc-min-heapsize=1048576 -fpch-preprocess)
  # CMake would mark a precompiled header as the system's, which hides its warnings.
  set(CMAKE_PCH_PROLOGUE "")
else()
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

if(RUSHLIGHT_TESTS OR RUSHLIGHT_WERROR)
  # Looking for these takes a tenth of the build's time, so only a developer's build does.
  # Aggregates here leave trailing members to their defaults on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers)
  # Below -O2, GCC sees uninitialised values in a std::optional where there are none.
  add_compile_options($<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-Wno-maybe-uninitialized>)
endif()
# A new enumerator must be dealt with in every switch that has no default.
add_compile_options(-Werror=switch)
if(RUSHLIGHT_WERROR)
  add_compile_options(-Werror)
endif()
if(RUSHLIGHT_SANITIZE)
  # RapidJSON 1.1.0 adds to a null pointer to learn whether a new stack has room.
  add_compile_options(-fsanitize=${RUSHLIGHT_SANITIZE} -fno-sanitize=pointer-overflow -fno-sanitize-recover=all -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${RUSHLIGHT_SANITIZE})
endif()
include_directories("${PROJECT_SOURCE_DIR}")

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(uv REQUIRED IMPORTED_TARGET libuv)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(isal REQUIRED IMPORTED_TARGET libisal)
pkg_check_modules(ssh REQUIRED IMPORTED_TARGET libssh>=0.10)
pkg_check_modules(systemd REQUIRED IMPORTED_TARGET libsystemd)
pkg_check_modules(rapidjson REQUIRED IMPORTED_TARGET RapidJSON)
pkg_check_modules(uchardet REQUIRED IMPORTED_TARGET uchardet)
# Built as C++, Lua unwinds destructors when it raises an error.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)
find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(OpenSSL 3 REQUIRED)
find_package(SQLite3 REQUIRED)
find_library(WSLAY wslay REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(tsl-ordered-map REQUIRED)
find_package(spdlog REQUIRED)

# Sets `variable` to the sources under the current folder.
macro(find_sources variable)
  file(GLOB_RECURSE ${variable} CONFIGURE_DEPENDS "*.cpp")
  foreach(source IN LISTS ${variable})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endmacro()

# Most files wait for the header that world precompiles, so it comes first.
add_subdirectory(world)
add_subdirectory(net)
add_subdirectory(mud)
set_target_properties(net world mud PROPERTIES UNITY_BUILD ${RUSHLIGHT_UNITY} UNITY_BUILD_MODE GROUP)
if(RUSHLIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(scripts/keys)
endif()
add_subdirectory(scripts/service)

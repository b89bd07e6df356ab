cmake_minimum_required(VERSION 3.20)
project(rushlight VERSION 0.1.0 LANGUAGES CXX)

option(RUSHLIGHT_TESTS "Build the tests" OFF)
option(RUSHLIGHT_WERROR "Treat warnings as errors" OFF)
option(RUSHLIGHT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

find_program(CCACHE ccache)
if(CCACHE)
  # Relative paths let a second checkout use the first one's cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 "${CCACHE}")
endif()

# Aggregates here leave trailing members to their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-missing-field-initializers)
if(RUSHLIGHT_WERROR)
  add_compile_options(-Werror)
endif()
if(RUSHLIGHT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
include_directories("${PROJECT_SOURCE_DIR}")

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(uv REQUIRED IMPORTED_TARGET libuv)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(rapidjson REQUIRED IMPORTED_TARGET RapidJSON)
find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
find_package(SQLite3 REQUIRED)
find_package(spdlog REQUIRED)

# Sets `variable` to the sources under the current folder.
macro(find_sources variable)
  file(GLOB_RECURSE ${variable} CONFIGURE_DEPENDS "*.cpp")
endmacro()

add_subdirectory(net)
add_subdirectory(world)
add_subdirectory(mud)
if(RUSHLIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

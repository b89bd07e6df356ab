find_sources(sources)
list(FILTER sources EXCLUDE REGEX "/cli/main\\.cpp$")

# The terminal client is a library of its own, and knows nothing of the server.
set(terminal_sources ${sources})
list(FILTER terminal_sources INCLUDE REGEX "/mud/terminal/[^/]*$")
list(REMOVE_ITEM sources ${terminal_sources})
pkg_check_modules(ncurses REQUIRED IMPORTED_TARGET ncursesw)
add_library(terminal STATIC ${terminal_sources})
target_link_libraries(terminal PUBLIC net world PRIVATE OpenSSL::SSL PkgConfig::ncurses)
set_target_properties(terminal PROPERTIES UNITY_BUILD ${RUSHLIGHT_UNITY} UNITY_BUILD_MODE GROUP)
# The macros of curses.h must not reach the other files.
set_source_files_properties(terminal/window.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The verbs are compiled a few files at a time, so that an edit to one is quick to build.
set(count 0)
foreach(source IN LISTS sources)
  if(source MATCHES "/commands/[^/]*$")
    math(EXPR group "${count} / 10")
    math(EXPR count "${count} + 1")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "commands${group}")
  endif()
endforeach()
add_library(mud STATIC ${sources})
target_link_libraries(mud
  PUBLIC net terminal world
  PRIVATE Boost::program_options PkgConfig::rapidjson PkgConfig::sodium PkgConfig::utf8proc
          ICU::i18n ICU::uc PkgConfig::systemd spdlog::spdlog SQLite::SQLite3)
target_precompile_headers(mud REUSE_FROM world)
set_source_files_properties(cli/paths.cpp PROPERTIES
  COMPILE_DEFINITIONS "RUSHLIGHT_SOURCE_DATA=\"${PROJECT_SOURCE_DIR}/data\";RUSHLIGHT_VERSION=\"${PROJECT_VERSION}\"")

add_executable(rushlight cli/main.cpp)
target_link_libraries(rushlight PRIVATE mud)

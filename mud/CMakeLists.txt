find_sources(sources)
list(FILTER sources EXCLUDE REGEX "/cli/main\\.cpp$")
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
  PUBLIC net world
  PRIVATE Boost::program_options PkgConfig::rapidjson PkgConfig::sodium PkgConfig::utf8proc
          ICU::i18n ICU::uc PkgConfig::systemd spdlog::spdlog SQLite::SQLite3)
target_precompile_headers(mud REUSE_FROM world)
set_source_files_properties(cli/paths.cpp PROPERTIES
  COMPILE_DEFINITIONS "RUSHLIGHT_SOURCE_DATA=\"${PROJECT_SOURCE_DIR}/data\";RUSHLIGHT_VERSION=\"${PROJECT_VERSION}\"")

add_executable(rushlight cli/main.cpp)
target_link_libraries(rushlight PRIVATE mud)

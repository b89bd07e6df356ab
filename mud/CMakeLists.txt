find_sources(sources)
list(FILTER sources EXCLUDE REGEX "/cli/main\\.cpp$")
add_library(mud STATIC ${sources})
target_link_libraries(mud
  PUBLIC net world 
  PRIVATE Boost::program_options PkgConfig::rapidjson PkgConfig::sodium PkgConfig::utf8proc
          ICU::i18n ICU::uc PkgConfig::systemd spdlog::spdlog SQLite::SQLite3)
set_source_files_properties(cli/paths.cpp PROPERTIES
  COMPILE_DEFINITIONS "RUSHLIGHT_SOURCE_DATA=\"${PROJECT_SOURCE_DIR}/data\";RUSHLIGHT_VERSION=\"${PROJECT_VERSION}\"")

add_executable(rushlight cli/main.cpp)
target_link_libraries(rushlight PRIVATE mud)

find_sources(sources)
add_library(world STATIC ${sources})
target_link_libraries(world
  PUBLIC fmt::fmt tsl::ordered_map
  PRIVATE PkgConfig::rapidjson PkgConfig::uchardet PkgConfig::utf8proc Threads::Threads)

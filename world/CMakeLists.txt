find_sources(sources)
add_library(world STATIC ${sources})
target_link_libraries(world
  PUBLIC fmt::fmt tsl::ordered_map
  PRIVATE PkgConfig::rapidjson PkgConfig::uchardet PkgConfig::utf8proc Threads::Threads)
optimise_cold_folders_less(world)
# Nearly every file of world/ and mud/ includes these.
target_precompile_headers(world PRIVATE <world/play/change.h> <chrono> <fmt/core.h>)

find_sources(sources)
add_library(world STATIC ${sources})
target_link_libraries(world
  PUBLIC fmt::fmt tsl::ordered_map
  PRIVATE PkgConfig::lua PkgConfig::rapidjson PkgConfig::uchardet PkgConfig::utf8proc Threads::Threads)
# Most folders of world/ and mud/ include these.
target_precompile_headers(world PRIVATE
  <world/play/change.h> <charconv> <chrono> <filesystem> <list> <memory_resource> <span> <fmt/core.h>)

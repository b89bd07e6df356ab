#include "tests/support/worlds.h"

#include <stdexcept>

#include "tests/support/files.h"
#include "world/import/import.h"
#include "world/load/load.h"

namespace test {
namespace {

WorldPointer faultless(const world::Loaded& loaded) {
  if (!loaded.report.text().empty()) {
    throw std::runtime_error(loaded.report.text());
  }
  return loaded.world;
}

}  // namespace

WorldPointer world_at(const std::string& path) { return faultless(world::load_world(path)); }

WorldPointer world_of(const std::string& json) {
  return faultless(world::load_world("inline", {{"inline.json", json}}));
}

WorldPointer test_world(const std::string& id) {
  return world_at(source_path("tests/worlds/" + id + ".json"));
}

WorldPointer imported_world(const std::string& family) {
  namespace diku = world::diku;
  const diku::Family which = family == "rom" ? diku::Family::Rom : diku::Family::Circle;
  diku::Tally tally;
  const diku::Gathered gathered = gather(which, source_path("tests/areas/" + family), tally);
  return faultless(world::load_world(family, convert(which, gathered.areas, tally).files));
}

}  // namespace test

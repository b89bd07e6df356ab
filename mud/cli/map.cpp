#include "world/map/map.h"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <stdexcept>
#include <system_error>

#include "mud/cli/flags.h"
#include "mud/cli/paths.h"
#include "mud/cli/subcommands.h"
#include "world/load/load.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

/// By its id, or else by words that only its name has.
world::ZoneId zone_named(const world::World& world, const std::string& name) {
  // An imported zone's file has its number with zeros in front.
  for (const std::string& id : {name, name.substr(std::min(name.find_first_not_of('0'),
                                                           name.empty() ? 0 : name.size() - 1))}) {
    if (world.zones.contains(world::ZoneId::of(id))) {
      return world::ZoneId::of(id);
    }
  }
  std::vector<world::ZoneId> fitting = world.zone_order;
  std::erase_if(fitting, [&](world::ZoneId id) {
    return world::fold(world.zones.at(id).name).find(world::fold(name)) == std::string::npos;
  });
  if (fitting.size() == 1) {
    return fitting.front();
  }
  std::string choices;
  for (const world::ZoneId id : fitting.empty() ? world.zone_order : fitting) {
    choices += "\n  " + world.zones.at(id).key + "  " + world.zones.at(id).name;
  }
  throw std::runtime_error(choices.empty()
                               ? "this world has no zones"
                               : world::quote(name) +
                                     (fitting.empty() ? " names no zone" : " names several zones") +
                                     "; give one of these ids:" + choices);
}

}  // namespace

int run_map(const Words& words) {
  const CommandLine command_line = parse_command_line(words, {{"out"}, {"zone"}});
  if (command_line.words.size() != 1) {
    throw UsageError("expected one world");
  }
  if (!command_line.has("out") || command_line.flags.at("out").empty()) {
    throw UsageError("expected --out FILE.svg");
  }
  const world::Loaded loaded = load_named_world(command_line.words.front());
  std::fputs(loaded.report.text().c_str(), stderr);
  if (!loaded.world) {
    return kExitBadInput;
  }
  const std::string picture =
      command_line.has("zone")
          ? world::draw_map(*loaded.world, zone_named(*loaded.world, command_line.flags.at("zone")))
          : world::draw_map(*loaded.world);
  const std::string& path = command_line.flags.at("out");
  std::ofstream file(path, std::ios::binary);
  file << picture;
  file.close();
  if (!file) {
    const int cause = errno;
    throw std::system_error(cause, std::generic_category(), "cannot write " + path);
  }
  return kExitFine;
}

}  // namespace mud

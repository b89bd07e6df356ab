#include "world/map/map.h"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <system_error>

#include "mud/cli/flags.h"
#include "mud/cli/paths.h"
#include "mud/cli/subcommands.h"

namespace mud {

int run_map(const Words& words) {
  const CommandLine command_line = parse_command_line(words, {{"out"}});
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
  const std::string picture = world::draw_map(*loaded.world);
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

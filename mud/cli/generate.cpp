#include "world/generate/generate.h"

#include <fmt/core.h>

#include <cstdio>
#include <filesystem>

#include "mud/cli/flags.h"
#include "mud/cli/new_folder.h"
#include "mud/cli/paths.h"
#include "mud/cli/subcommands.h"
#include "world/text/unicode.h"

namespace mud {

int run_generate(const Words& words) {
  namespace generate = world::generate;
  constexpr std::uint64_t kUsualRooms = 30;
  const CommandLine command_line =
      parse_command_line(words, {{"seed"}, {"rooms"}, {"theme"}, {"out"}});
  if (!command_line.words.empty()) {
    throw UsageError("unexpected " + world::quote(command_line.words.front()));
  }
  if (!command_line.has("seed")) {
    throw UsageError("expected --seed N, which can be any whole number from 0 up");
  }
  if (!command_line.has("out") || command_line.flags.at("out").empty()) {
    throw UsageError("expected --out FOLDER");
  }
  const std::uint64_t seed = command_line.number("seed", 0);
  const std::uint64_t rooms = command_line.number("rooms", kUsualRooms);
  if (rooms < generate::kFewestRooms || rooms > generate::kMostRooms) {
    throw UsageError(fmt::format("--rooms must be from {} to {}, not {}", generate::kFewestRooms,
                                 generate::kMostRooms, rooms));
  }
  const std::filesystem::path folder = unused_folder(command_line.flags.at("out"));
  const std::string id = new_world_id(folder);
  const generate::Adventure adventure =
      generate::generate({seed, static_cast<int>(rooms), data_folder() + "/themes", id,
                          command_line.has("theme") ? command_line.flags.at("theme") : ""});

  std::vector<world::Source> files;
  std::string text = fmt::format("Wrote \"{}\", {} rooms, proved winnable and balanced:\n",
                                 world::printable(adventure.title), rooms);
  for (const auto& [name, content] : adventure.files) {
    files.push_back({name, content});
    text += "  " + world::printable((folder / name).string()) + "\n";
  }
  write_files(folder, files);

  text += "\n" + how_to_play(folder, (folder / "..").lexically_normal(), id);
  std::fputs(text.c_str(), stdout);
  return kExitFine;
}

}  // namespace mud

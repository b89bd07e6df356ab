#include <fmt/core.h>

#include <cstdio>
#include <filesystem>
#include <fstream>

#include "mud/cli/flags.h"
#include "mud/cli/paths.h"
#include "mud/cli/subcommands.h"
#include "mud/host/replayer.h"
#include "mud/view/library.h"
#include "world/analysis/playing.h"
#include "world/load/load.h"

namespace mud {

namespace {

constexpr std::uintmax_t kMostRecordingBytes = 256UL << 20U;

std::shared_ptr<const world::World> world_for(const RecordingHead& head,
                                              const CommandLine& command_line) {
  std::error_code error;
  const std::string recorded = std::filesystem::exists(head.path, error) ? head.path : head.world;
  const world::Loaded loaded =
      head.files.empty() || command_line.has("world")
          ? load_named_world(command_line.has("world") ? command_line.flags.at("world") : recorded)
          : world::load_world(head.world, head.files);
  if (!loaded.world) {
    std::fputs(loaded.report.text().c_str(), stderr);
    throw std::runtime_error("its world, " + world::quote(head.world) +
                             ", cannot be loaded; name it with --world");
  }
  if (loaded.world->fingerprint != head.fingerprint) {
    std::fputs(
        ("The world " + world::quote(head.world) + " differs from the one that was recorded.\n")
            .c_str(),
        stderr);
  }
  return loaded.world;
}

/// Reads a line of a file whose line ends may have been changed on its way.
bool next_line(std::istream& file, std::string& line) {
  while (std::getline(file, line)) {
    line.erase(line.find_last_not_of("\r ") + 1);
    line.erase(0, line.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    if (!line.empty()) {
      return true;
    }
  }
  return false;
}

void replay(const std::string& path, const CommandLine& command_line) {
  std::error_code error;
  if (const std::uintmax_t size = std::filesystem::file_size(path, error);
      error || size > kMostRecordingBytes) {
    throw std::runtime_error(error ? error.message() : "it is larger than the limit of 256 MiB");
  }
  std::ifstream file(path, std::ios::binary);
  std::string line;
  next_line(file, line);
  const RecordingHead head = decode_head(line);
  const std::shared_ptr<const world::World> world = world_for(head, command_line);
  const Library library = load_library({.data = data_folder()});
  Replayer replayer(head, *world, library.language(Library::kEnglish).words);
  replayer.viewer = command_line.has("as") ? command_line.flags.at("as") : "";
  std::fputs(replayer.opening().c_str(), stdout);

  const std::uint64_t last = command_line.number("until", UINT64_MAX);
  for (std::uint64_t number = 1; number <= last && next_line(file, line); ++number) {
    RecordedAction recorded;
    try {
      recorded = decode_action(line);
    } catch (const std::runtime_error&) {
      throw std::runtime_error(
          fmt::format("action {} is {}", number, file.eof() ? "cut short" : "damaged"));
    }
    // A lone hero needs no name before each line.
    if (number == 1 && head.names.empty() && recorded.names.contains(world::kLoneHero) &&
        replayer.viewer.empty()) {
      replayer.viewer = recorded.names.at(world::kLoneHero);
    }
    std::string output;
    const bool same = replayer.play(recorded, output);
    std::fputs(output.c_str(), stdout);
    if (!same) {
      std::fflush(stdout);
      throw std::runtime_error(
          fmt::format("action {} ({}) is the first that does not go as it was recorded", number,
                      replayer.describe(recorded.action)));
    }
  }
}

}  // namespace

int run_replay(const Words& words) {
  const CommandLine command_line = parse_command_line(words, {{"world"}, {"as"}, {"until"}});
  if (command_line.words.size() != 1) {
    throw UsageError("expected one recording");
  }
  try {
    replay(command_line.words.front(), command_line);
  } catch (const UsageError&) {
    throw;
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(command_line.words.front() + ": " + error.what());
  }
  return kExitFine;
}

}  // namespace mud

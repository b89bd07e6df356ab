#include <fmt/chrono.h>
#include <unistd.h>

#include <cstdio>
#include <ctime>
#include <filesystem>

#include "mud/cli/console.h"
#include "mud/cli/flags.h"
#include "mud/cli/paths.h"
#include "mud/cli/save_file.h"
#include "mud/cli/screen_labels.h"
#include "mud/cli/solo_screen.h"
#include "mud/host/generating.h"
#include "mud/host/solo.h"
#include "mud/realm/recording.h"
#include "mud/store/password.h"
#include "world/load/load.h"

namespace mud {
namespace {

/// `keep` is called before each line is read.
void play_to_the_end(Solo& solo, Console& console, const std::function<void()>& keep) {
  while (!solo.is_over() && !console.is_closed()) {
    solo.end_turn();
    keep();
    const net::Input input = console.read();
    if (input.kind == net::Input::Kind::End) {
      return;
    }
    solo.type(input);
    if (solo.rewind()) {
      keep();
      console.prompt("> ", false);
      if (!solo.resume(console.read().text)) {
        return;
      }
    }
  }
}

/// With no server there is no secret, so the date alone is the seed of `daily`.
world::Loaded world_to_play(const CommandLine& command_line) {
  constexpr int kRooms = 20;
  const std::string& name = command_line.words.front();
  if (name != "daily" || !find_named_world(name).layers.empty()) {
    return load_named_world(name);
  }
  const std::string seed = fmt::format("{:%Y%m%d}", fmt::gmtime(std::time(nullptr)));
  if (command_line.has("save") || command_line.has("record") || command_line.has("builder")) {
    throw UsageError(
        fmt::format("--save, --record and --builder need the world's files; write today's with "
                    "`rushlight generate --seed {} --rooms {} --out FOLDER`, and play that folder",
                    seed, kRooms));
  }
  return generate_world(name, std::stoull(seed), kRooms, data_folder());
}

}  // namespace

int run_play(const Words& words) {
  constexpr std::uint64_t kFreshSeeds = 1'000'000;
  const CommandLine command_line = parse_command_line(words, {{"seed"},
                                                              {"lang"},
                                                              {"plain", false},
                                                              {"builder", false},
                                                              {"record"},
                                                              {"save"},
                                                              {"screen", false}});
  if (command_line.words.size() != 1) {
    throw UsageError("expected one world");
  }
  const Library library = load_library({.data = data_folder()});
  const std::string language = command_line.has("screen") ? screen_language(command_line, library)
                                                          : language_flag(command_line, library);
  const bool picks_seed = !command_line.has("seed") && isatty(STDIN_FILENO) != 0;
  Solo::Options options{
      command_line.number("seed", picks_seed ? 1 + random_bits() % kFreshSeeds : 1),
      language.empty() ? std::string(Library::kEnglish) : language,
      command_line.has("builder") ? Role::Builder : Role::Player,
      command_line.has("record") ? command_line.flags.at("record") : "",
      command_line.has("builder") ? std::optional(find_named_world(command_line.words.front()))
                                  : std::nullopt};
  if (std::error_code error; std::filesystem::file_size(options.recording, error) > 0 && !error &&
                             !is_recording(options.recording)) {
    throw std::runtime_error(options.recording + " is not a recording, and is left as it is");
  }
  if (command_line.has("save") && command_line.flags.at("save") == options.recording) {
    throw UsageError("--save needs a file of its own");
  }

  const world::Loaded loaded = world_to_play(command_line);
  std::fputs(loaded.report.text().c_str(), stderr);
  if (!loaded.world) {
    return kExitBadInput;
  }
  std::optional<SaveFile> save;
  if (command_line.has("save")) {
    options.saved = save.emplace(command_line.flags.at("save"), *loaded.world).read();
    options.is_kept = true;
  }
  if (command_line.has("screen")) {
    return play_on_screen(library, loaded.world, options, save, !command_line.has("plain"));
  }

  Console console(command_line.has("plain"));
  if (picks_seed && !options.saved) {
    const Text seed = Text::literal(std::to_string(options.seed));
    console.send(
        library.language(options.language).words.say("offline_seed"_msg, {{"seed", seed}}).plain() +
        "\n\n");
  }
  Solo solo(library, loaded.world, console, options);
  // A line may go on to `quit`, which takes the hero out of the game.
  std::optional<world::Game> before_quit;
  if (save) {
    solo.server.sessions.on_input.add(
        [&](const Player& /*hero*/) { before_quit = solo.instance->game; });
  }
  const auto keep = [&] {
    solo.server.recorder.write_now();
    if (save && (before_quit || !console.is_closed())) {
      save->write(console.is_closed() ? *before_quit : solo.instance->game);
    }
    before_quit.reset();
  };
  play_to_the_end(solo, console, keep);
  keep();
  return kExitFine;
}

}  // namespace mud

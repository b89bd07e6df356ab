#include <charconv>
#include <cstdio>
#include <utility>

#include "mud/cli/console.h"
#include "mud/cli/flags.h"
#include "mud/cli/paths.h"
#include "mud/server/realm.h"
#include "mud/session/session.h"
#include "mud/store/store.h"
#include "net/worker.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr world::HeroId kHero{1};
/// An automatic fight longer than this goes on after the next line.
constexpr int kMostTurnsALine = 10'000;

std::string read_language(const CommandLine& command_line, const Library& library) {
  std::string code =
      command_line.has("lang") ? command_line.flags.at("lang") : std::string(Library::kEnglish);
  if (!library.languages.contains(code)) {
    std::string known;
    for (const auto& [one, language] : library.languages) {
      known += (known.empty() ? "" : ", ") + one;
    }
    throw UsageError("there is no language " + world::quote(code) + "; there is " + known);
  }
  return code;
}

/// Stands in for the clock: whatever would happen without the player happens now. An empty line
/// lets one round, or one point of a shared world's time, go by.
void let_time_pass(Realm& realm, Stage& stage, bool waiting) {
  const world::State state = stage.state();
  for (int turns = 0; turns < kMostTurnsALine; ++turns) {
    const world::Fight* fight = state.fight_of(kHero);
    if (fight == nullptr || fight->pace == world::Pace::FullTurn) {
      break;
    }
    if (fight->pace == world::Pace::Round && !std::exchange(waiting, false) &&
        !state.hero(kHero).automatic && !find_fighter(*fight, kHero)->kept) {
      break;
    }
    realm.stages.apply(stage, world::action::TimeUp{state.hero(kHero).room, fight->turn});
  }
  for (int second = 0; waiting && second < state.world.tick_seconds; ++second) {
    realm.stages.apply(stage, world::action::Tick{});
  }
}

void play_to_the_end(Realm& realm, Session& session, Console& console) {
  Stage& stage = realm.stages.start();
  bool explained_rounds = stage.world->round_seconds == 0;
  while (stage.game.progress.outcome == world::Outcome::Undecided) {
    if (!explained_rounds && stage.state().fight_of(kHero) != nullptr) {
      session.say("fight.no_clock"_msg);
      explained_rounds = true;
    }
    realm.end_turn();
    const net::Input input = console.read();
    if (input.kind == net::Input::Kind::End) {
      return;
    }
    session.receive(input);
    if (console.is_closed()) {
      return;
    }
    let_time_pass(realm, stage, world::trimmed(input.text).empty());
  }
}

}  // namespace

int run_play(const Words& words) {
  const CommandLine command_line =
      parse_command_line(words, {{"seed"}, {"lang"}, {"plain", false}, {"builder", false}});
  if (command_line.words.size() != 1) {
    throw UsageError("expected one world");
  }
  const std::uint64_t seed = command_line.number("seed", 1);
  const Library library = load_library({.data = data_folder()});
  Preferences preferences;
  preferences.language = read_language(command_line, library);
  const world::Loaded loaded = load_named_world(command_line.words.front());
  std::fputs(loaded.report.text().c_str(), stderr);
  if (!loaded.world) {
    return kExitBadInput;
  }

  Store store{std::string(Store::kInMemory)};
  net::ImmediateWorker worker;
  Settings settings;
  settings.commands_per_second = 0;
  Console console(command_line.has("plain"));
  Realm realm(settings, library, {{}, loaded.world}, {store, worker, worker},
              [seed] { return seed; });
  realm.offline = true;

  Session& session = *realm.sessions.admit(console);
  const Text name = library.language(preferences.language).words.say("offline_hero"_msg);
  const Role role = command_line.has("builder") ? Role::Builder : Role::Player;
  realm.roster.log_in(session, {kHero, name.encoded(), "", role, preferences.to_rows()}, true);
  play_to_the_end(realm, session, console);
  return kExitFine;
}

}  // namespace mud

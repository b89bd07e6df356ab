#include "mud/host/solo.h"

#include <utility>

#include "mud/commands/command.h"
#include "world/analysis/playing.h"
#include "world/play/checkpoints.h"
#include "world/text/unicode.h"

namespace mud {

namespace {

/// An automatic fight longer than this goes on after the next line.
constexpr int kMostTurnsALine = 1000;

Settings solo_settings() {
  Settings settings;
  settings.commands_per_second = 0;
  return settings;
}

bool confirm_save(const Command& command, const FirstWord& word) {
  const bool is_save = command.words().means_verb(word.text, "save") && command.rest.empty();
  if (is_save) {
    command.say("save.done"_msg);
  }
  return is_save;
}

}  // namespace

Solo::Solo(const Library& library, const std::shared_ptr<const world::World>& world,
           net::Link& link, const Options& options)
    : server({solo_settings(),
              library,
              {{}, world},
              store_,
              worker_,
              worker_,
              worker_,
              [seed = options.seed] { return seed; }}) {
  server.env.offline = true;
  server.recorder.only_file = options.recording;
  if (options.files) {
    server.env.settings.start_world.clear();
    FileWatcher watch("", options.files);
    Changes loaded;
    std::ignore = watch.workplace(server.env.settings, world->id, loaded);
    std::ignore = server.worlds.news_in(loaded.worlds.front());
    reloader_.emplace(server, worker_, worker_, std::move(watch));
  }
  session = server.sessions.admit(link);
  for (const net::Input& input : options.opening) {
    session->receive(input);
  }
  Preferences preferences;
  preferences.language = options.language;
  const Text name = library.language(options.language).words.say("offline_hero"_msg);
  const Account account{world::kLoneHero, options.name.empty() ? name.encoded() : options.name, "",
                        options.role, preferences.to_rows()};
  instance = &server.instances.start();
  if (options.saved) {
    instance->game = *options.saved;
    Player& player = server.players.add(account, true);
    player.instance = instance;
    player.presence =
        instance->state().is_playing(player.id) ? world::Presence::Gone : world::Presence::Present;
  }
  if (options.is_kept) {
    server.verbs.add(LineHandler{LineHandler::kOwnWord, confirm_save, {}});
  }
  server.logins.log_in(*session, {}, account, true);
  server.instances.on_event.add([this](const Instance& /*game*/, const world::Event& event) {
    has_waited_ = has_waited_ || std::holds_alternative<world::event::Waited>(event.what);
  });
}

void Solo::end_turn() {
  if (!is_over() && session->player() != nullptr) {
    const world::State state = instance->state();
    if (instance->world->round_seconds != 0 && state.fight_of(world::kLoneHero) != nullptr &&
        !std::exchange(explained_rounds_, true)) {
      session->say("fight.no_clock"_msg);
    }
    if (state.hero(world::kLoneHero).resting && !std::exchange(explained_rest_, true)) {
      session->say("fight.no_clock_to_rest"_msg);
    }
  }
  server.sessions.end_turn();
}

bool Solo::rewind() {
  const world::Checkpoint* checkpoint = way_back(instance->game);
  if (checkpoint == nullptr) {
    return false;
  }
  const Text name = in_any_language(*instance->world, checkpoint->name);
  server.instances.apply(*instance, world::action::Rewind{});
  session->say("checkpoint.offered"_msg, {{"name", name}});
  return true;
}

bool Solo::resume(std::string_view answer) {
  if (!session->words().means_verb(world::fold(world::trimmed(answer)), "resume")) {
    return false;
  }
  server.instances.travel({session->player()}, *instance);
  return true;
}

void Solo::type(const net::Input& input) {
  session->receive(input);
  if (session->player() == nullptr) {
    return;
  }
  // In a fight, `wait` has already let its turn go by.
  bool waiting = (std::exchange(has_waited_, false) &&
                  instance->state().fight_of(session->player()->id) == nullptr) ||
                 world::trimmed(input.text).empty();
  for (int turns = 0; turns < kMostTurnsALine; ++turns) {
    const std::optional<world::action::TimeUp> due = due_at_once(instance->state(), waiting);
    if (!due) {
      break;
    }
    server.instances.apply(*instance, *due);
  }
  for (int second = 0; waiting && second < instance->world->tick_seconds; ++second) {
    server.instances.apply(*instance, world::action::Tick{});
  }
}

}  // namespace mud

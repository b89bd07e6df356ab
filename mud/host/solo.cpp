#include "mud/host/solo.h"

#include <utility>

#include "world/analysis/moves.h"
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

}  // namespace

Solo::Solo(const Library& library, const std::shared_ptr<const world::World>& world,
           net::Link& link, const Options& options)
    : server(
          {solo_settings(), library, {{}, world}, store_, worker_, worker_, [seed = options.seed] {
             return seed;
           }}) {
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
  Preferences preferences;
  preferences.language = options.language;
  const Text name = library.language(options.language).words.say("offline_hero"_msg);
  server.logins.log_in(*session, {},
                       {world::kLoneHero, name.encoded(), "", options.role, preferences.to_rows()},
                       true);
  instance = &server.instances.start();
  server.instances.on_event.add([this](const Instance& /*game*/, const world::Event& event) {
    has_waited_ = has_waited_ || std::holds_alternative<world::event::Waited>(event.what);
  });
}

void Solo::type(const net::Input& input) {
  session->receive(input);
  if (session->player() == nullptr) {
    return;
  }
  // In a fight, `wait` has already let its turn go by.
  bool waiting = (std::exchange(has_waited_, false) &&
                  instance->state().fight_of(world::kLoneHero) == nullptr) ||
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

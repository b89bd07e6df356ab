#include "mud/solo/solo.h"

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
    : realm(solo_settings(), library, {{}, world}, {store_, worker_, worker_},
            [seed = options.seed] { return seed; }) {
  realm.offline = true;
  realm.recorder.only_file = options.recording;
  session = realm.sessions.admit(link);
  Preferences preferences;
  preferences.language = options.language;
  const Text name = library.language(options.language).words.say("offline_hero"_msg);
  realm.roster.log_in(
      *session, {world::kLoneHero, name.encoded(), "", options.role, preferences.to_rows()}, true);
  stage = &realm.stages.start();
}

void Solo::type(const net::Input& input) {
  session->receive(input);
  if (session->player() == nullptr) {
    return;
  }
  bool waiting = world::trimmed(input.text).empty();
  for (int turns = 0; turns < kMostTurnsALine; ++turns) {
    const std::optional<world::action::TimeUp> due = due_at_once(stage->state(), waiting);
    if (!due) {
      break;
    }
    realm.stages.apply(*stage, *due);
  }
  for (int second = 0; waiting && second < stage->world->tick_seconds; ++second) {
    realm.stages.apply(*stage, world::action::Tick{});
  }
}

}  // namespace mud

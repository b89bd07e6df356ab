#include <memory>

#include "mud/commands/command.h"
#include "mud/commands/self.h"
#include "mud/server/log.h"
#include "mud/session/pager.h"

namespace mud {

namespace {

constexpr std::chrono::seconds kBetweenBugs{10};
constexpr int kMostBugsShown = 50;

}  // namespace

void report_bug(const Command& command) {
  Player& player = command.player;
  const Time now = command.realm.clock.now();
  if (command.lacks_argument()) {
    return;
  }
  if (player.last_bug && now < *player.last_bug + kBetweenBugs) {
    command.say("bug.too_soon"_msg);
    return;
  }
  player.last_bug = now;
  const world::World& world = command.state().world;
  const Reel& reel = player.stage->reel;
  const std::string position =
      reel.path.empty() ? ""
                        : " (" + reel.path + ", after action " + std::to_string(reel.actions) + ")";
  const Bug bug{command.realm.unix_time(), player.name,
                world.id + "/" + world.room(command.hero().room).key + position,
                std::string(command.rest)};
  log(Level::Warning, "bug from " + bug.name + " in " + bug.place + ": " + bug.text);
  command.realm.roster.tell_staff(Role::Admin, "bug.received"_msg,
                                  {{"name", player.shown_name()},
                                   {"place", Text::literal(bug.place)},
                                   {"text", PlayerText(bug.text)}});
  const auto write = [bug](Store& store, Account& /*none*/) {
    Records(store).note_bug(bug);
    return true;
  };
  command.realm.accounts.with_store(
      write, command.session.await(
                 [](Session& waiting, bool, const Account&) { waiting.say("bug.thanks"_msg); }));
}

void list_bugs(const Command& command) {
  const auto bugs = std::make_shared<std::vector<Bug>>();
  const auto read = [bugs](Store& store, Account& /*none*/) {
    *bugs = Records(store).bugs(kMostBugsShown);
    return !bugs->empty();
  };
  const auto show = [bugs](Session& waiting, bool any, const Account& /*none*/) {
    const Catalogue& words = waiting.words();
    Text text;
    for (const Bug& bug : *bugs) {
      text.add_line(
          words.say("bug.entry"_msg,
                    {{"age", describe_duration(words, waiting.realm().unix_time() - bug.time)},
                     {"name", Text::literal(bug.name)},
                     {"place", Text::literal(bug.place)},
                     {"text", PlayerText(bug.text)}}));
    }
    page(waiting, any ? text : words.say("bug.none"_msg));
  };
  command.realm.accounts.with_store(read, command.session.await(show));
}

}  // namespace mud

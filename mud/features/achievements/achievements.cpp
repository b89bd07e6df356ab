#include "mud/features/achievements/achievements.h"

#include "mud/commands/command.h"
#include "mud/commands/verb_table.h"
#include "mud/realm/instances.h"
#include "mud/realm/message.h"
#include "mud/realm/panes.h"
#include "mud/session/pager.h"

namespace mud {

namespace {

constexpr std::string_view kAchievementsPane = "Community.Achievements";

/// In the game whose achievements the player is shown.
Reader reader_at_home(Instances& instances, const Player& player) {
  const Reader here = instances.reader(player);
  const world::State home = instances.start().state();
  return here.state.world.is_shared() || !home.game.heroes.contains(player.id)
             ? here
             : Reader{here.words, here.names, home, player.id};
}

/// Visits those that the reader may know of, and counts the rest.
int each_listed(const Reader& reader,
                const std::function<void(const world::Achievement&, bool earned)>& visit) {
  int hidden = 0;
  for (const world::Achievement& one : reader.state.world.achievements) {
    const bool earned = reader.state.story(reader.self).achieved.contains(one.id);
    one.hidden && !earned ? static_cast<void>(++hidden) : visit(one, earned);
  }
  return hidden;
}

Text describe_achievements(const Reader& reader) {
  const Catalogue& words = reader.words;
  Text list;
  int earned = 0;
  const int hidden = each_listed(reader, [&](const world::Achievement& one, bool has) {
    earned += has ? 1 : 0;
    list.add_line(
        words.say(has ? "achievements.has"_msg : "achievements.lacks"_msg,
                  {{"title", reader.title(one.title)}, {"summary", reader.prose(one.summary)}}));
  });
  const auto all = static_cast<int>(reader.state.world.achievements.size());
  return all == 0
             ? words.say("achievements.none"_msg)
             : words.say("achievements.count"_msg, {{"earned", earned}, {"all", all}})
                   .add_line(list)
                   .add_line(hidden > 0 ? words.count("achievements.hidden"_msg, hidden) : Text());
}

std::string achievements_message(const Reader& reader) {
  Message message(kAchievementsPane);
  message.object().array("achievements");
  const int hidden = each_listed(reader, [&](const world::Achievement& one, bool earned) {
    message.object().text("id", one.key).text("title", reader.title(one.title));
    message.text("summary", reader.prose(one.summary)).flag("earned", earned).end();
  });
  return message.end().number("hidden", hidden).finish();
}

}  // namespace

Achievements::Achievements(Instances& instances, Panes& panes, VerbTable& verbs) {
  const auto list = [&instances](const Command& command) {
    page(command.session, describe_achievements(reader_at_home(instances, command.player)));
  };
  verbs.add({"lasting", {{"achievements", {}, list, Verb::kYields}}});
  panes.add({kAchievementsPane,
             [&instances](const Player& player) {
               player.client->send(achievements_message(reader_at_home(instances, player)));
             },
             [&instances](const Player& player) {
               const world::State state = reader_at_home(instances, player).state;
               return state.world.fingerprint + state.story(player.id).achieved.size();
             }});
}

}  // namespace mud

#include "mud/commands/who.h"

#include "mud/realm/instance.h"
#include "mud/realm/players.h"
#include "mud/session/pager.h"
#include "mud/session/session.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr int kMostListed = 100;

}  // namespace

void show_who(const Players& all, Session& session, std::string_view start) {
  const Catalogue& words = session.words();
  const Players::ByName& players = all.connected();
  const std::string prefix = world::fold(start);
  Text text = words.count("who.count"_msg, static_cast<int>(players.size()));
  int listed = 0;
  for (auto at = players.lower_bound(prefix); at != players.end() && at->first.starts_with(prefix);
       ++at) {
    if (++listed > kMostListed) {
      text.add_line(words.say("who.more"_msg));
      break;
    }
    const Player& player = *at->second;
    Text name = player.shown_name();
    if (player.is_guest) {
      name = words.say("hero.guest"_msg, {{"name", name}});
    }
    if (player.presence == world::Presence::Away) {
      name = words.say("hero.away"_msg, {{"name", name}});
    }
    text.add_line(
        words.say("who.entry"_msg, {{"name", name}, {"title", title_of(*player.instance->world)}}));
  }
  page(session, text);
}

}  // namespace mud

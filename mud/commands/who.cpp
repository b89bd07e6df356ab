#include "mud/commands/who.h"

#include <algorithm>

#include "mud/realm/instance.h"
#include "mud/realm/players.h"
#include "mud/session/pager.h"
#include "mud/session/session.h"
#include "mud/view/hero_view.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

constexpr int kMostListed = 100;

}  // namespace

void show_who(const Players& all, Session& session, std::string_view start) {
  const Catalogue& words = session.words();
  const Players::ByName& players = all.connected();
  const std::string prefix = world::fold(start);
  const Player* viewer = session.player();
  const auto is_hidden = [viewer](const Player* one) {
    return one != nullptr && (viewer != nullptr ? !viewer->sees(*one) : one->is_invisible());
  };
  const auto hidden = std::count_if(all.staff().begin(), all.staff().end(), [&](world::HeroId id) {
    return is_hidden(all.find_connected(id));
  });
  Text text = words.count("who.count"_msg, static_cast<int>(std::ssize(players) - hidden));
  int listed = 0;
  for (auto at = players.lower_bound(prefix); at != players.end() && at->first.starts_with(prefix);
       ++at) {
    if (is_hidden(at->second)) {
      continue;
    }
    if (++listed > kMostListed) {
      text.add_line(words.say("who.more"_msg));
      break;
    }
    const Player& player = *at->second;
    Text name = player.shown_name();
    all.on_listed.notify(player, viewer, words, name);
    if (player.is_invisible()) {
      name = words.say("who.invisible"_msg, {{"name", name}});
    }
    if (player.is_guest) {
      name = words.say("hero.guest"_msg, {{"name", name}});
    }
    if (player.presence == world::Presence::Away) {
      name = words.say("hero.away"_msg, {{"name", name}});
    }
    const Text rank = describe_rank(words, player.state(), player.id);
    text.add_line(
        words.say(rank.empty() ? "who.entry"_msg : "who.ranked"_msg,
                  {{"name", name}, {"title", title_of(*player.instance->world)}, {"rank", rank}}));
  }
  page(session, text);
}

}  // namespace mud

#include "mud/commands/command.h"
#include "mud/commands/core_verbs.h"
#include "mud/commands/who.h"
#include "mud/realm/absences.h"
#include "mud/realm/parties.h"
#include "mud/session/pager.h"
#include "mud/view/library.h"

namespace mud {

namespace {

void who(const Command& command) { show_who(command.players(), command.session, command.rest); }

void say_where(const Command& command, const Player& player) {
  const world::State state = player.instance->state();
  command.say(player.instance == command.player.instance ? "where.room"_msg : "where.world"_msg,
              {{"name", player.shown_name()},
               {"room", whereabouts(state, player.id)},
               {"title", player.instance == command.player.instance ? region_of(state, player.id)
                                                                    : title_of(state.world)}});
}

void where(const Command& command) {
  if (!command.rest.empty()) {
    if (const Player* player = command.find_player(command.rest)) {
      say_where(command, *player);
    }
    return;
  }
  const Party* party = command.player.party;
  for (const Player* member : party != nullptr ? party->members : std::vector{&command.player}) {
    say_where(command, *member);
  }
}

void afk(Absences& absences, const Command& command) {
  command.say("presence.afk"_msg);
  absences.set_presence(command.player, world::Presence::Away);
}

void motd(const Library& library, const Command& command) {
  page(command.session,
       library.motd.empty() ? command.words().say("help.no_motd"_msg) : library.motd);
}

}  // namespace

Topic self_verbs(const Library& library, Absences& absences) {
  return {"self",
          {
              {"who", {}, who, Verb::kOnline},
              {"where", {}, where},
              {"afk", {}, std::bind_front(afk, std::ref(absences)), Verb::kOnline},
              {"motd", {}, std::bind_front(motd, std::cref(library)), Verb::kOnline},
          }};
}

}  // namespace mud

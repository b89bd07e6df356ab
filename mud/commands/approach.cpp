#include "mud/commands/approach.h"

#include <array>

#include "mud/commands/extras.h"
#include "mud/commands/goods.h"
#include "mud/commands/interpreter.h"
#include "mud/commands/picking.h"
#include "mud/commands/sighted.h"
#include "mud/commands/ways.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// A creature may have moved on by the time that the hero gets there.
constexpr int kMostWalks = 3;

/// A creature is looked over from a safe distance.
constexpr std::array<std::string_view, 5> kFromAfar{"look", "examine", "consider", "listen",
                                                    "spare"};

std::optional<Sighted> far_off(const Command& command, std::string_view phrase) {
  const Reader reader = command.reader();
  const std::optional<Sighted> far =
      phrase.empty() ? std::nullopt : sighted(reader, phrase, command.player.it);
  if (!far || is_extra(command, phrase)) {
    return std::nullopt;
  }
  Things near = on_show(command);
  const Things reach = within_reach(command);
  near.insert(near.end(), reach.begin(), reach.end());
  const Match here = match(reader, phrase, near, command.player.it);
  const bool wants_living = command.verb == "attack" || command.verb == "cast";
  if (!here.things.empty() && is_corpse(reader.state, here.things.front()) && !wants_living) {
    return std::nullopt;
  }
  return here.fit <= Fit::Described && here.fit < far->fit ? far : std::nullopt;
}

/// A party's move may wait for a vote, and only an attack is worth putting to one.
bool must_ask_party(const Command& command) {
  return !command.state().world.is_shared() && command.verb != "attack" &&
         command.state().party_mode(command.player.id) != world::PartyMode::Free &&
         command.state().companions(command.player.id).size() > 1;
}

/// In "the lamp from the chest", it is the chest that has to be reached.
std::string_view source_in(const Command& command, std::string_view phrase) {
  for (std::string_view rest = phrase; command.verb == "take" && !rest.empty();) {
    if (command.words().lists("grammar.from"_msg, world::fold(world::take_word(rest))) &&
        far_off(command, rest)) {
      return rest;
    }
  }
  return phrase;
}

/// False if the hero got nowhere.
bool walk_to(const Command& command, const Sighted& far) {
  const world::RoomId start = command.hero().room;
  Route route = route_to(command, far.where.id);
  // A door is worked from beside it.
  route.resize(route.size() - (is<world::ExitRef>(far.thing) && !route.empty() ? 1 : 0));
  if (!route.empty()) {
    set_out(command, route);
  }
  return command.hero().room != start;
}

}  // namespace

bool approach(const Command& command) {
  // With something chosen, the hero has walked already.
  if (!command.state().world.room(command.hero().room).tile || !command.chosen.empty() ||
      must_ask_party(command) || command.is_fighting()) {
    return false;
  }
  for (const Slot slot :
       {Slot::Other, Slot::Thing, Slot::Several, Slot::Lying, Slot::Person, Slot::Creature}) {
    std::optional<Sighted> far = far_off(command, source_in(command, command.phrases[slot]));
    if (!far || (!is<world::Item>(far->thing) && world::contains(kFromAfar, command.verb)) ||
        route_to(command, far->where.id).size() < (is<world::ExitRef>(far->thing) ? 2U : 1U)) {
      continue;
    }
    const world::Thing thing = far->thing;
    const Instance* instance = command.player.instance;
    command.player.it = thing;
    for (int walks = 0;
         walks < kMostWalks && far && far->thing == thing && walk_to(command, *far) &&
         command.player.instance == instance && !command.is_fighting();
         ++walks) {
      far = command.verb == "attack" ? far_off(command, command.phrases[slot]) : std::nullopt;
    }
    if (command.player.instance == instance &&
        command.state().is_at_hand(command.player.id, thing)) {
      command.interpreter.run_command(command.session, command.line, {thing});
    }
    return true;
  }
  return false;
}

}  // namespace mud

#include "mud/commands/party_admin.h"

#include <algorithm>

#include "mud/base/environment.h"
#include "mud/realm/instances.h"
#include "mud/view/hero_view.h"
#include "mud/view/room_view.h"
#include "world/play/split.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

void show_party(const Environment& env, const Command& command, const Party& party) {
  const Reader reader = command.reader();
  const world::State state = command.state();
  show_party_code(env, command.player);
  command.session.show(describe_mode(command.words(), party.mode()));
  for (const Player* member : party.members) {
    command.say(member == party.leader ? "party.entry_leader"_msg : "party.entry"_msg,
                {{"name", describe_hero(reader, member->id)},
                 {"vitals", describe_vitals(reader, member->id)},
                 {"room", whereabouts(state, member->id)}});
  }
  command.session.show(describe_situation(reader));
}

void set_mode(Parties& parties, const Command& command, Party& party, std::string_view word) {
  const auto* found =
      std::find(kPartyModes.begin(), kPartyModes.end(), command.words().word_meant(word));
  const auto mode = static_cast<world::PartyMode>(found - kPartyModes.begin());
  if (found == kPartyModes.end()) {
    command.usage();
  } else if (mode == world::PartyMode::Free && party.is_on_adventure() &&
             !party.instance->world->allows_split) {
    command.say("party.not_free"_msg);
  } else {
    Parties::announce_mode(party, mode);
    if (mode == world::PartyMode::Free && party.is_on_adventure()) {
      party.say("split.begun"_msg);
    }
    parties.set_mode(party, mode);
  }
}

void gather(Parties& parties, const Command& command, Party& party) {
  if (!party.is_on_adventure()) {
    command.say("split.not_here"_msg);
  } else if (!party.is_free && !is_split(command.state())) {
    command.say("split.together"_msg);
  } else {
    command.say("split.called.you"_msg);
    party.say("split.called.other"_msg, {{"name", command.player.shown_name()}}, &command.player);
    parties.gather(party);
  }
}

/// Another member, connected or not; null, with an apology, if the name fits no single one.
Player* find_member(const Command& command, const Party& party, std::string_view name) {
  const std::string typed = world::fold(name);
  std::vector<Player*> found;
  for (Player* member : party.members) {
    const std::string known = world::fold(member->name);
    if (known == typed) {
      found = {member};
      break;
    }
    if (known.starts_with(typed)) {
      found.push_back(member);
    }
  }
  if (found.size() != 1 || found.front() == &command.player) {
    command.say("party.no_member"_msg, {{"name", PlayerText(name)}});
    return nullptr;
  }
  return found.front();
}

void kick(Parties& parties, const Command& command, Party& party, Player& member) {
  if (party.owner == &member) {
    command.say("party.standing_in"_msg, {{"name", member.shown_name()}});
    return;
  }
  parties.kick(party, member);
}

void hand_over(Parties& parties, const Command& command, Party& party, Player& member) {
  if (member.presence == world::Presence::Present) {
    parties.set_leader(party, member);
  } else {
    command.say("party.absent"_msg, {{"name", member.shown_name()}});
  }
}

}  // namespace

const Party& create_party(const Environment& env, Parties& parties, const Command& command) {
  const Party& party = parties.create(command.player);
  command.say("party.created"_msg);
  show_party_code(env, command.player);
  return party;
}

bool leads(Parties& parties, const Command& command) {
  Party& party = *command.player.party;
  if (!is_waited_for(party.leader->presence)) {
    parties.stand_in(party, command.player);
  }
  const Player& leader = *party.leader;
  if (&leader != &command.player) {
    command.say("party.not_leader"_msg, {{"leader", leader.shown_name()}});
  }
  return &leader == &command.player;
}

void report_health(const Command& command) {
  if (!command.rest.empty()) {
    command.usage();
    return;
  }
  if (command.is_muted()) {
    return;
  }
  const Player& player = command.player;
  std::vector<Player*> listeners =
      player.party != nullptr ? player.party->members : std::vector<Player*>();
  for (const world::HeroId id : listeners.empty() ? command.state().heroes_in(command.hero().room)
                                                  : std::vector<world::HeroId>()) {
    listeners.push_back(command.players().find(id));
  }
  for (const Player* listener : listeners) {
    if (!listener->ignores(player)) {
      const Reader reader = command.instances().reader(*listener);
      listener->show(reader.about("reported"_msg, player.id, {},
                                  {{"vitals", describe_vitals(reader, player.id)}}));
    }
  }
}

bool is_free_to_travel(Player& player) {
  for (const Player* member :
       player.party != nullptr ? player.party->members : std::vector{&player}) {
    if (member->state().fight_of(member->id) != nullptr) {
      player.say(member == &player ? "refusal.fighting"_msg : "play.member_fighting"_msg,
                 {{"name", member->shown_name()}});
      return false;
    }
  }
  return true;
}

void run_party(const Environment& env, Parties& parties, const Command& command) {
  std::string_view rest = command.rest;
  const std::string word = command.words().word_meant(world::take_word(rest));
  Party* party = command.player.party;
  if (party == nullptr && word == "create") {
    create_party(env, parties, command);
  } else if (party == nullptr) {
    command.say("party.none"_msg);
  } else if (word.empty() || word == "create") {
    show_party(env, command, *party);
  } else if (rest.empty() ? word != "gather"
                          : word != "mode" && word != "kick" && word != "leader") {
    command.usage();
  } else if (!leads(parties, command)) {
    return;
  } else if (word == "gather") {
    gather(parties, command, *party);
  } else if (word == "mode") {
    set_mode(parties, command, *party, rest);
  } else if (Player* member = find_member(command, *party, rest)) {
    (word == "kick" ? kick : hand_over)(parties, command, *party, *member);
  }
}

}  // namespace mud

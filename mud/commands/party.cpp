#include <algorithm>

#include "mud/commands/dispatch.h"
#include "mud/commands/party_admin.h"
#include "mud/commands/scores.h"
#include "mud/commands/verb_table.h"
#include "mud/server/recall.h"
#include "mud/session/pager.h"
#include "mud/view/journal.h"
#include "world/play/paths.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using WorldPointer = std::shared_ptr<const world::World>;

bool is_fighting(const Player& player) {
  return player.stage->state().fight_of(player.id) != nullptr;
}

void adventures(const Command& command) {
  Text text;
  for (const auto& [id, world] : command.realm.worlds.by_id) {
    if (world != command.realm.worlds.start && is_offered(command.player, *world)) {
      text.add_line(
          command.words().say(world->is_shared() ? "adventures.shared"_msg : "adventures.entry"_msg,
                              {{"id", Text::literal(id)}, {"title", title_of(*world)}}));
      if (world->draft) {
        text.add_line(command.words().say("staff.draft"_msg));
      }
      if (!world->summary.empty()) {
        text.add_line(Text::literal("    ") +
                      command.words().own(in_any_language(*world, world->summary, Text::markup)));
      }
    }
  }
  page(command.session, text.empty()
                            ? command.words().say("adventures.none"_msg)
                            : command.words().say("adventures.list"_msg, {{"list", text}}));
}

/// By its id or title, or the start of just one.
WorldPointer find_world(const Command& command) {
  auto worlds = command.realm.worlds.by_id;
  std::erase_if(worlds,
                [&](const auto& entry) { return !is_offered(command.player, *entry.second); });
  if (const auto exact = worlds.find(command.rest); exact != worlds.end()) {
    return exact->second;
  }
  const std::string typed = world::fold(command.rest);
  world::Suggestion suggestion(typed);
  std::vector<WorldPointer> started;
  for (const auto& [id, world] : worlds) {
    const std::string title = world::fold(command.words().own(title_of(*world)).encoded());
    if (world::fold(id) == typed || title == typed || world::fold(world->title) == typed) {
      return world;
    }
    if (world::fold(id).starts_with(typed) || title.starts_with(typed)) {
      started.push_back(world);
    }
    suggestion.consider(id);
  }
  if (started.size() == 1) {
    return started.front();
  }
  command.say(suggestion.best().empty() ? "play.unknown"_msg : "play.slip"_msg,
              {{"name", PlayerText(command.rest)}, {"id", Text::literal(suggestion.best())}});
  return nullptr;
}

void play(const Command& command) {
  Player& player = command.player;
  if (command.rest.empty()) {
    adventures(command);
    return;
  }
  if (!player.stage->world->is_shared()) {
    command.say("play.busy"_msg);
    return;
  }
  const WorldPointer world = find_world(command);
  if (!world || (player.party != nullptr && !leads(command))) {
    return;
  }
  if (world == player.stage->world) {
    command.say("play.already_here"_msg);
    return;
  }
  for (const Player* member :
       player.party != nullptr ? player.party->members : std::vector{&player}) {
    if (is_fighting(*member)) {
      command.say(member == &player ? "refusal.fighting"_msg : "play.member_fighting"_msg,
                  {{"name", member->shown_name()}});
      return;
    }
  }
  if (!world->is_shared() && !command.realm.new_games.take(player.name)) {
    command.say("command.too_often"_msg);
    return;
  }
  Parties& parties = command.realm.parties;
  Party& party = player.party != nullptr ? *player.party : parties.create(player);
  party.say("play.begin"_msg, {{"title", title_of(*world)}});
  parties.announce_code(party);
  if (!world->is_shared() && party.members.size() > 1) {
    Parties::announce_mode(party, party.adventure_mode);
  }
  parties.move(party, command.realm.stages.open(world));
}

/// By its code; or, by the name of one of its members or by nothing, the one that has invited us.
Party* find_party(const Command& command) {
  // Past the limit a right guess must look like a wrong one.
  const bool may_guess = command.realm.code_guesses.has_any(command.session.network());
  if (Party* party = command.realm.parties.find(command.rest);
      party != nullptr && (may_guess || party->code == command.player.invitation)) {
    return party;
  }
  Party* inviting = command.realm.parties.find(command.player.invitation);
  const Player* named = command.realm.roster.find_connected(command.rest);
  if (inviting != nullptr &&
      (command.rest.empty() || (named != nullptr && named->party == inviting))) {
    return inviting;
  }
  if (command.lacks_argument()) {
    return nullptr;
  }
  if (!may_guess) {
    command.say("command.too_often"_msg);
    return nullptr;
  }
  // With none of its members connected, the party may be only on disk.
  const std::string code(command.rest);
  recall_adventure_with_code(
      command.realm, code,
      command.session.await([code, line = command.line](Session& waiting, bool, const Account&) {
        if (waiting.realm().parties.find(code) != nullptr) {
          run_command(waiting, line, {});
          return;
        }
        waiting.realm().code_guesses.take(waiting.network());
        waiting.say("join.unknown"_msg);
      }));
  return nullptr;
}

bool is_beside(const Player& player, const Party& party) {
  return std::any_of(party.members.begin(), party.members.end(), [&](const Player* member) {
    return member != &player && player.stage->state().is_at_hand(player.id, member->id);
  });
}

/// Where the party's leader is, and the way there if it is open and not too long.
void give_directions(const Command& command, const Party& party) {
  constexpr int kFarthest = 40;
  const Reader reader = command.reader();
  const world::State& state = reader.state;
  const world::RoomId goal = state.hero(party.leader->id).room;
  const std::deque<const world::Exit*> route =
      world::Paths(state, {command.hero().room}, kFarthest, world::lets_heroes_by, goal)
          .route_to(goal);
  std::vector<Text> legs;
  legs.reserve(route.size());
  for (const world::Exit* exit : route) {
    legs.push_back(reader.direction(exit->direction, "name"));
  }
  command.say(legs.empty() ? "join.elsewhere"_msg : "join.directions"_msg,
              {{"leader", party.leader->shown_name()},
               {"room", whereabouts(state, party.leader->id)},
               {"way", command.words().list(legs, "list.comma"_msg)}});
}

/// Says why not, if not. Within a party, `ignore` and `mute` hide less.
bool is_welcome(const Command& command, const Party& party) {
  for (const Player* member : party.members) {
    if (member->ignores(command.player)) {
      command.say("command.left_alone"_msg, {{"name", member->shown_name()}});
      return false;
    }
  }
  return party.code == command.player.invitation || !command.is_muted();
}

void join(const Command& command) {
  Player& player = command.player;
  Party* party = find_party(command);
  if (party == nullptr) {
    return;
  }
  const int most = command.realm.settings.party_size;
  if (party == player.party) {
    command.say("join.already"_msg);
  } else if (!player.stage->world->is_shared()) {
    command.say("play.busy"_msg);
  } else if (player.role == Role::Player && party->stage != player.stage &&
             !is_offered(*party->leader, *party->stage->world)) {
    command.say("staff.draft_closed"_msg);
  } else if (is_fighting(player)) {
    command.say("refusal.fighting"_msg);
  } else if (most != 0 && std::cmp_greater_equal(party->members.size(), most)) {
    command.say("join.full"_msg, {{"most", most}});
  } else if (is_welcome(command, *party)) {
    command.realm.parties.add(*party, player);
    if (!party->is_on_adventure() && !is_beside(player, *party)) {
      give_directions(command, *party);
    }
  }
}

void invite(const Command& command) {
  Player& player = command.player;
  Player* guest = command.lacks_argument() ? nullptr : command.find_player(command.rest);
  if (guest == nullptr) {
    return;
  }
  if (guest == &player || (player.party != nullptr && guest->party == player.party)) {
    command.say("invite.already"_msg, {{"name", guest->shown_name()}});
    return;
  }
  const Party& party = player.party != nullptr ? *player.party : create_party(command);
  command.say("invite.sent"_msg, {{"name", guest->shown_name()}});
  if (!guest->ignores(player)) {
    guest->invitation = party.code;
    guest->say("invite.received"_msg,
               {{"name", player.shown_name()}, {"code", Text::literal(party.code)}});
  }
}

void quests(const Command& command) { page(command.session, describe_quests(command.reader())); }

void scores(const Command& command) {
  std::vector<WorldPointer> worlds;
  if (!command.rest.empty()) {
    worlds.push_back(find_world(command));
    if (!worlds.front()) {
      return;
    }
  }
  for (const auto& [id, world] : command.realm.worlds.by_id) {
    if (command.rest.empty() && !world->is_shared() && !world->draft) {
      worlds.push_back(world);
    }
  }
  show_scores(command.session, worlds, command.rest.empty() ? 3 : SavedGames::kMostScores);
}

void leave_party(const Command& command) {
  Player& player = command.player;
  const bool at_home = player.stage == &command.realm.stages.start();
  if (at_home && player.party == nullptr) {
    command.say("party.none"_msg);
    return;
  }
  if (player.stage->world->is_shared() && is_fighting(player)) {
    command.say("refusal.fighting"_msg);
    return;
  }
  if (player.party != nullptr && player.party->is_on_adventure()) {
    command.say(
        player.party->members.size() == 1 ? "party.abandoned"_msg : "party.left.adventure"_msg,
        {{"code", Text::literal(player.party->code)}});
  } else if (player.party != nullptr) {
    command.say("party.left.you"_msg);
  }
  command.realm.parties.send_home(player);
}

void leave(const Command& command) {
  const std::string what = world::fold(command.rest);
  const std::vector<Text> own = command.words().spellings("party");
  if (what.empty() || what == "party" || std::any_of(own.begin(), own.end(), [&](const Text& word) {
        return world::fold(word.plain()) == what;
      })) {
    command.confirm(command.player.holds_adventure(), "confirm.give_up"_msg, leave_party);
  } else {
    command.say("party.leave_alone"_msg);
  }
}

}  // namespace

Topic party_verbs() {
  return {"party",
          {
              {"adventures", {}, adventures, Verb::kOnline},
              {"play", {}, play, Verb::kOnline},
              {"join", {"accept"}, join, Verb::kOnline},
              {"invite", {}, invite, Verb::kOnline | Verb::kSpeech},
              {"leave", {}, leave, Verb::kOnline | Verb::kTypedWhole},
              {"party", {"group"}, run_party, Verb::kOnline},
              {"quests", {"journal"}, quests},
              {"scores", {}, scores, Verb::kOnline},
          }};
}

}  // namespace mud

#include "mud/commands/picking.h"

#include <algorithm>
#include <iterator>

#include "mud/commands/which.h"
#include "world/model/contains.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using world::Thing;

/// In a larger crowd, the later comers have to be named in full.
constexpr std::size_t kHeroesMatchedByPrefix = 100;

Match suitable(const Command& command, std::string_view phrase, const Things& among,
               const Suits& suits) {
  const Reader reader = command.reader();
  Match any = match(reader, phrase, among, command.player.it);
  if (!suits) {
    return any;
  }
  Things suited;
  std::copy_if(among.begin(), among.end(), std::back_inserter(suited), suits);
  Match best = match(reader, phrase, suited, command.player.it);
  const bool good_enough = !best.things.empty() && (best.whole_words || !any.whole_words);
  return good_enough || best.all ? best : any;
}

/// Whether a player would have nothing to choose between them by.
bool are_alike(const world::World& world, const Thing& a, const Thing& b) {
  if (is<world::Creature>(a) && is<world::Creature>(b)) {
    return world.kind(std::get<world::Creature>(a)).noun.name ==
           world.kind(std::get<world::Creature>(b)).noun.name;
  }
  if (is<world::Item>(a) && is<world::Item>(b)) {
    const world::ItemKind& first = world.kind(std::get<world::Item>(a));
    const world::ItemKind& second = world.kind(std::get<world::Item>(b));
    return first.family == second.family && first.noun.name == second.noun.name;
  }
  return a == b;
}

/// One of several matches: the only kind, or the one that the player has said.
std::optional<Thing> narrow(const Command& command, const Things& things) {
  Things kinds;
  for (const Group& group : grouped(things)) {
    kinds.push_back(group.first);
  }
  for (const Thing& answer : command.chosen) {
    for (const Thing& kind : kinds) {
      if (same_kind(kind, answer)) {
        return kind;
      }
    }
  }
  if (std::all_of(kinds.begin(), kinds.end(), [&](const Thing& kind) {
        return are_alike(command.state().world, kind, kinds.front());
      })) {
    return kinds.front();
  }
  ask_which(command, std::move(kinds));
  return std::nullopt;
}

}  // namespace

Things within_reach(const Command& command) {
  const world::State state = command.state();
  const world::RoomId room = command.hero().room;
  Things things = as_things(state.items_at_hand(command.player.id));
  for (const world::Creature& creature : state.creatures_in(room)) {
    things.emplace_back(creature);
  }
  for (const world::HeroId id : state.heroes_in(room, kHeroesMatchedByPrefix)) {
    things.emplace_back(id);
  }
  if (state.count_heroes_in(room) > kHeroesMatchedByPrefix) {
    std::vector<const Player*> named{&command.player};
    for (std::string_view rest = command.rest; !rest.empty() && named.size() < kMostWordsInName;) {
      named.push_back(command.players().find_connected(world::take_word(rest)));
    }
    for (const Player* player : named) {
      if (player != nullptr && state.is_at_hand(command.player.id, player->id) &&
          !world::contains(things, Thing(player->id))) {
        things.emplace_back(player->id);
      }
    }
  }
  for (const world::Exit& exit : state.world.room(room).exits) {
    if (state.is_visible(exit)) {
      things.emplace_back(world::ExitRef{room, exit.direction});
    }
  }
  return things;
}

std::optional<Thing> pick(const Command& command, std::string_view phrase, const Things& among,
                          const Suits& suits, Key missing) {
  const Match found = suitable(command, phrase, among, suits);
  if (found.all || found.things.empty()) {
    command.say(found.all ? "noun.one_at_a_time"_msg : missing, {{"words", PlayerText(phrase)}});
    return std::nullopt;
  }
  const std::optional<Thing> thing = narrow(command, found.things);
  if (thing) {
    command.player.it = *thing;
  }
  return thing;
}

std::optional<Thing> pick(const Command& command, std::string_view phrase, const Suits& suits) {
  return pick(command, phrase, within_reach(command), suits);
}

std::vector<world::Item> pick_items(const Command& command, std::string_view phrase,
                                    const std::vector<world::Item>& among, const Suits& suits,
                                    Key missing) {
  const Things offered = as_things(among);
  const Match found = suitable(command, phrase, offered, suits);
  std::vector<world::Item> items;
  if (!found.all) {
    if (const std::optional<Thing> one = pick(command, phrase, offered, suits, missing)) {
      items.push_back(std::get<world::Item>(*one));
    }
    return items;
  }
  if (found.things.empty()) {
    command.say("noun.nothing"_msg, {{"verb", command.words().verb(command.verb)}});
  }
  for (const Thing& thing : found.things) {
    items.push_back(std::get<world::Item>(thing));
  }
  return items;
}

Phrases split(const Command& command, Key prepositions, const Things& among) {
  const Reader reader = command.reader();
  const auto names_something = [&](std::string_view phrase) {
    return !match(reader, phrase, among, command.player.it).things.empty();
  };
  std::optional<Phrases> best;
  std::string_view rest = command.rest;
  for (int words = 0; !rest.empty() && words < kMostWordsInName; ++words) {
    const std::string_view first =
        world::trimmed(command.rest.substr(0, command.rest.size() - rest.size()));
    if (command.words().lists(prepositions, world::fold(world::take_word(rest))) &&
        (!best || names_something(first))) {
      best = Phrases{first, rest};
    }
  }
  return !best || (!best->first.empty() && names_something(command.rest))
             ? Phrases{command.rest, {}}
             : *best;
}

}  // namespace mud

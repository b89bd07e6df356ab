#include "mud/commands/world_verbs.h"

#include <array>

#include "mud/commands/picking.h"
#include "mud/commands/translated.h"
#include "world/model/contains.h"
#include "world/play/triggers.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using world::Thing;

constexpr int kMostWordsInVerb = 3;
/// These fire triggers as part of their own work.
constexpr std::array<std::string_view, 7> kSelfFiring{"take", "drop", "give",  "examine",
                                                      "read", "wear", "remove"};

bool has_trigger(const Command& command, const Thing& thing) {
  return answers_to(command.state(), command.hero().room, thing, command.verb);
}

/// None if it has no lid and no lock.
std::optional<world::OpenState> open_state_of(const world::State& state, const Thing& thing) {
  if (const auto* way = std::get_if<world::ExitRef>(&thing)) {
    return state.open_state(*state.exit(way->room, way->direction));
  }
  const auto* item = std::get_if<world::Item>(&thing);
  return item != nullptr && state.world.kind(*item).is_container
             ? std::optional(state.open_state(*item))
             : std::nullopt;
}

bool answers(const Command& command, const Thing& thing) {
  const std::optional<world::OpenState> open_state = open_state_of(command.state(), thing);
  const std::string_view verb = command.verb;
  return has_trigger(command, thing) ||
         (open_state &&
          (verb == world::verb::kOpen
               ? open_state != world::OpenState::Open
               : verb == (open_state == world::OpenState::Locked ? world::verb::kUnlock
                                                                 : world::verb::kLock))) ||
         (open_state == world::OpenState::Open && verb == world::verb::kClose);
}

Things answering(const Command& command) {
  Things things = within_reach(command);
  std::erase_if(things, [&](const Thing& thing) { return !has_trigger(command, thing); });
  return things;
}

/// With no trigger for it, using a thing on a creature is giving it, or striking with it.
world::TurnAction deed_for(const Command& command, const Thing& what, const Thing& with) {
  const world::State state = command.state();
  const auto* item = std::get_if<world::Item>(&what);
  const world::HeroId id = command.player.id;
  if (command.verb == world::verb::kUse && item != nullptr && is<world::Creature>(with) &&
      state.carries(id, *item) && !would_fire(state, {id, *item, world::verb::kUse, with})) {
    if (would_fire(state, {id, *item, world::verb::kGive, with}) ||
        would_fire(state, {id, with, world::verb::kGive, *item})) {
      return world::turn_action::Give{{*item}, with};
    }
    if (state.world.kind(*item).consumable) {
      return world::turn_action::Handle{std::string(command.verb), what, with};
    }
    if (state.world.kind(*item).damage || !state.world.kind(*item).type.empty()) {
      return world::turn_action::Attack{with, *item};
    }
  }
  const auto* container = std::get_if<world::Item>(&with);
  if (command.verb == "put" && item != nullptr && container != nullptr &&
      state.world.kind(*container).is_container &&
      !would_fire(state, {id, *item, command.verb, with})) {
    return world::turn_action::Put{{*item}, *container};
  }
  return world::turn_action::Handle{std::string(command.verb), what, with};
}

}  // namespace

void handle(const Command& command) {
  const Things reach = within_reach(command);
  const auto [first, second] = split(command, "grammar.with"_msg, reach);
  // "knock on door": there is only one thing, after the preposition.
  const std::string_view phrase = first.empty() ? second : first;
  if (phrase.empty()) {
    command.say("noun.what"_msg, {{"verb", command.reader().verb(command.verb)}});
    return;
  }
  const std::optional<Thing> what =
      pick(command, phrase, reach, [&](const Thing& thing) { return answers(command, thing); });
  if (!what) {
    return;
  }
  std::optional<Thing> with = Thing();
  if (!first.empty() && !second.empty()) {
    with = pick(command, second, reach, [&](const Thing& thing) { return thing != *what; });
  }
  if (with) {
    command.act(deed_for(command, *what, *with));
  }
}

void say_to_world(const Command& command) {
  if (const std::optional<std::string> phrase =
          phrase_heard(command.state(), command.player.id, with_phrases_meant(command))) {
    command.act(world::order::Say{*phrase});
  }
}

bool run_world_verb(const Command& command, bool built_in) {
  const auto& verbs = command.state().world.verbs;
  Command own = command;
  own.verb = {};
  std::string typed;
  std::string_view rest = command.line.str();
  for (int words = 0; words < kMostWordsInVerb && !rest.empty() && !verbs.empty(); ++words) {
    typed += (words == 0 ? "" : " ") + world::fold(world::take_word(rest));
    if (const auto found = verbs.find(typed); found != verbs.end()) {
      own.verb = *found;
      own.rest = rest;
    }
  }
  if (own.verb.empty() || world::contains(kSelfFiring, own.verb)) {
    return false;
  }
  const Things items = answering(own);
  // The room's own, unless something that answers to it is named.
  const bool names_one =
      !match(own.reader(), split(own, "grammar.with"_msg, items).first, items).things.empty();
  if (has_trigger(own, {}) && own.verb != world::verb::kSearch &&
      (own.rest.empty() || (!built_in && !names_one))) {
    own.act(world::turn_action::Handle{std::string(own.verb), {}, {}});
    return true;
  }
  if (built_in) {
    const Phrases phrases = split(own, "grammar.with"_msg, items);
    const Match named = match(own.reader(), phrases.first.empty() ? phrases.second : phrases.first,
                              items, own.player.it);
    if (!named.whole_words) {
      return false;
    }
  }
  if (own.rest.empty() && grouped(items).size() == 1) {
    own.act(world::turn_action::Handle{std::string(own.verb), items.front(), {}});
  } else {
    handle(own);
  }
  return true;
}

bool run_world_prefix(const Command& command, std::string_view prefix, bool built_in) {
  std::set<std::string> verbs = verbs_at_hand(command);
  std::erase_if(verbs, [&](const std::string& verb) { return !verb.starts_with(prefix); });
  if (verbs.size() != 1) {
    return false;
  }
  const PlayerText line(*verbs.begin() + " " + std::string(command.rest));
  return run_world_verb(
      {command.interpreter, command.session, command.player, line, command.chosen, {}, {}},
      built_in);
}

std::set<std::string> verbs_at_hand(const Command& command) {
  std::set<std::string> verbs;
  const world::State state = command.state();
  for (const Thing& owner : trigger_owners(state, command.player.id)) {
    if (const auto* item = std::get_if<world::Item>(&owner)) {
      for (const world::TriggerPattern* pattern : state.world.kind(*item).patterns()) {
        verbs.insert(pattern->verb);
      }
    } else if (world::is_nothing(owner) || state.is_at_hand(command.player.id, owner)) {
      for (const world::Trigger& trigger : triggers_of(state, command.hero().room, owner)) {
        verbs.insert(trigger.pattern.verb);
      }
    }
  }
  std::erase_if(verbs, [&](const std::string& verb) { return !state.world.verbs.contains(verb); });
  return verbs;
}

}  // namespace mud

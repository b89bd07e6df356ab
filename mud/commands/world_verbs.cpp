#include "mud/commands/world_verbs.h"

#include <array>

#include "mud/commands/apologies.h"
#include "mud/commands/greeting.h"
#include "mud/commands/mentions.h"
#include "mud/commands/picking.h"
#include "mud/commands/verb_words.h"
#include "world/model/contains.h"
#include "world/play/conditions.h"
#include "world/play/triggers.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using world::Thing;

/// These fire triggers as part of their own work.
constexpr std::array<std::string_view, 7> kSelfFiring{"take", "drop", "give",  "examine",
                                                      "read", "wear", "remove"};

bool has_trigger(const Command& command, const Thing& thing) {
  return !world::is_nothing(thing) &&
         answers_to(command.state(), command.hero().room, thing, command.verb);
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

Things answering(const Command& command, std::string_view verb) {
  Things things = within_reach(command);
  std::erase_if(things, [&](const Thing& thing) {
    return !answers_to(command.state(), command.hero().room, thing, verb);
  });
  return things;
}

/// In a fight, whatever is done to the foe and has no other meaning is meant to hurt.
bool is_blow(const Command& command, const Thing& what) {
  const world::Fight* fight = command.state().fight_of(command.player.id);
  return fight != nullptr && is<world::Creature>(what) && find_fighter(*fight, what) != nullptr &&
         !has_trigger(command, what) && command.verb != world::verb::kSearch;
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
  if (is_blow(command, what) && !has_trigger(command, with)) {
    const auto* weapon = std::get_if<world::Item>(&with);
    return weapon != nullptr && state.carries(id, *weapon)
               ? world::turn_action::Attack{what, *weapon}
               : world::turn_action::Attack{what};
  }
  if (item != nullptr && state.carries(id, *item) && state.world.kind(*item).damage &&
      command.verb != "throw" && is_blow(command, with) && !has_trigger(command, what)) {
    return world::turn_action::Attack{with, *item};
  }
  const auto* container = std::get_if<world::Item>(&with);
  const bool is_tossed = command.verb == "throw" && item != nullptr && state.carries(id, *item) &&
                         !has_trigger(command, what) && !has_trigger(command, with);
  if ((command.verb == "put" || is_tossed) && item != nullptr && container != nullptr &&
      state.world.kind(*container).is_container &&
      !would_fire(state, {id, *item, command.verb, with})) {
    return world::turn_action::Put{{*item}, *container};
  }
  return world::turn_action::Handle{std::string(command.verb), what, with};
}

/// None if the command should stop.
std::optional<std::pair<Thing, Thing>> pick_both(const Command& command) {
  const std::string_view phrase =
      command.phrases[command.phrases[Slot::Thing].empty() ? Slot::Container : Slot::Thing];
  if (phrase.empty()) {
    command.say("noun.what"_msg, {{"verb", command.reader().verb(command.verb)}});
    return std::nullopt;
  }
  const Things reach = within_reach(command);
  // "Drink the water" is for the pump whose text speaks of water.
  const Things wholes =
      match(command.reader(), phrase, reach, command.player.it).things.empty()
          ? things_mentioning(command.reader(), phrase, answering(command, command.verb))
          : Things();
  const std::optional<Thing> what =
      wholes.size() == 1 ? wholes.front() : pick(command, phrase, reach, [&](const Thing& thing) {
        return answers(command, thing);
      });
  const std::string_view other = command.phrases[Slot::Other];
  // "Ring the bell with my hands" is just "ring the bell".
  const Words tool = name_words(command.words(), other);
  if (!what || tool.empty() ||
      (command.words().lists("grammar.hands"_msg, tool.back()) &&
       match(command.reader(), other, reach).things.empty())) {
    return what ? std::optional(std::pair(*what, Thing())) : std::nullopt;
  }
  const Reader reader = command.reader();
  const std::string part = match(reader, other, reach, command.player.it).things.empty()
                               ? part_mentioned(reader, other)
                               : std::string();
  // "Use the snuffer on the flame" is for the candle, and "light it at the hearth" needs no hearth.
  Things owners = things_mentioning(reader, part, reach);
  std::erase(owners, *what);
  if (!part.empty() && (owners.size() == 1 || table_verb(command, command.verb) == nullptr)) {
    return std::pair(*what, owners.size() == 1 ? owners.front() : Thing());
  }
  const std::optional<Thing> with =
      pick(command, other, reach, [&](const Thing& thing) { return thing != *what; });
  // After "use the key on the chest", "it" is the chest.
  command.player.it =
      with && command.verb == world::verb::kUse && open_state_of(command.state(), *with) ? *with
                                                                                         : *what;
  return with ? std::optional(std::pair(*what, *with)) : std::nullopt;
}

/// What a verb shows where no trigger answers to it. Empty if it has nothing for this case.
Text standard_response(const Command& command, const Thing& what) {
  const Reader reader = command.reader();
  const Key key = "common"_msg.then(command.verb);
  const Arguments arguments{{"what", as_named(reader, what, command.phrases[Slot::Thing])}};
  if (const auto* item = std::get_if<world::Item>(&what);
      item != nullptr && reader.words.has(key, "lamp") && reader.state.world.kind(*item).light &&
      holds(reader.state, *reader.state.world.kind(*item).light, reader.self)) {
    return reader.words.say(key, "lamp", arguments);
  }
  if (!world::is_nothing(what) && reader.words.has(key, "aimed")) {
    return reader.words.say(
        key, is_person(what) && reader.words.has(key, "person") ? "person" : "aimed", arguments);
  }
  if (const auto own = reader.state.world.responses.find(command.verb);
      own != reader.state.world.responses.end()) {
    return reader.prose(own->second);
  }
  return reader.words.has(key, "alone") ? reader.words.say(key, "alone") : Text();
}

/// Empty unless a script here listens to all speech.
std::string overheard(const Command& command, std::string_view text) {
  return text.size() <= world::kMostTypedBytes && is_overheard(command.state(), command.player.id)
             ? world::printable(text)
             : "";
}

std::string with_phrases_meant(const Command& command, std::string_view text) {
  std::string said(text);
  if (const world::Translation* translation = command.reader().translation) {
    const std::string words = " " + world::phrase_of(said) + " ";
    for (const auto& [original, phrases] : translation->phrases) {
      for (const std::string& phrase : phrases) {
        // The words of a topic are translated here too, and may hold the answer to a riddle.
        if (words.find(" " + phrase + " ") != std::string::npos &&
            phrase_heard(command.state(), command.player.id, original) == original) {
          said += " " + original;
        }
      }
    }
  }
  return said;
}

}  // namespace

void handle(const Command& command) {
  if (const std::optional<std::pair<Thing, Thing>> things = pick_both(command)) {
    command.act(deed_for(command, things->first, things->second));
  }
}

bool answers_here(const Command& command, std::string_view verb) {
  return room_answers(command, verb) || !answering(command, verb).empty();
}

void run_world_verb(const Command& command) {
  const std::string_view phrase = command.phrases[Slot::Thing];
  if (phrase.empty()) {
    const Things things = answering(command, command.verb);
    if (const bool is_rooms = room_answers(command, command.verb);
        is_rooms || grouped(things).size() == 1) {
      command.act(world::turn_action::Handle{
          std::string(command.verb), is_rooms ? Thing() : things.front(), {}});
      return;
    }
  }
  // "Listen to the wind" and "pray for rain" need no wind or rain at hand.
  if (const Text general = standard_response(command, {});
      !general.empty() &&
      match(command.reader(), phrase, within_reach(command), command.player.it).things.empty()) {
    const Text sensed = command.words().lists("parser.senses"_msg, command.verb)
                            ? mention_of(command.reader(), part_mentioned(command.reader(), phrase))
                            : Text();
    command.session.show(sensed.empty() ? general : sensed);
    return;
  }
  const std::optional<std::pair<Thing, Thing>> things = pick_both(command);
  if (!things) {
    return;
  }
  const auto& [what, with] = *things;
  const bool is_triggered = has_trigger(command, what) || has_trigger(command, with) ||
                            table_verb(command, command.verb) != nullptr;
  if (const Text response = is_triggered || (is_blow(command, what) && !world::is_nothing(with))
                                ? Text()
                                : standard_response(command, what);
      !response.empty()) {
    command.session.show(response);
  } else if (is_triggered || is_blow(command, what) ||
             command.state().world.verbs.contains(std::string(command.verb))) {
    command.act(deed_for(command, what, with));
  } else {
    command.say("refusal.nothing_happens"_msg);
  }
}

bool say_password(const Command& command, std::string_view text) {
  const std::optional<std::string> phrase =
      phrase_heard(command.state(), command.player.id, with_phrases_meant(command, text));
  if (phrase) {
    command.act(world::order::Say{*phrase, overheard(command, text)});
  }
  return phrase.has_value();
}

void say_to_world(const Command& command) {
  if (say_password(command, command.rest)) {
    return;
  }
  if (std::string said = overheard(command, command.rest); !said.empty()) {
    command.act(world::order::Say{"", std::move(said)});
  } else {
    answer_greeting(command);
  }
}

bool can_be_triggered(const Command& command, const std::string& verb) {
  return command.state().world.verbs.contains(verb) && !world::contains(kSelfFiring, verb);
}

bool room_answers(const Command& command, std::string_view verb) {
  // `search` alone searches the things in the room as well, and `quit` must work everywhere.
  return verb != world::verb::kSearch && verb != "quit" &&
         answers_to(command.state(), command.hero().room, {}, verb);
}

bool is_answered(const Command& command, std::string_view verb, const Phrases& phrases, bool firm) {
  if (phrases[Slot::Thing].empty()) {
    return room_answers(command, verb) ||
           (!firm && (grouped(answering(command, verb)).size() == 1 ||
                      command.state().world.responses.contains(verb)));
  }
  Things things = answering(command, verb);
  const auto names_one = [&](Slot slot) {
    const Match found = match(command.reader(), phrases[slot], things, command.player.it);
    return !found.all && (found.fit != Fit::None && (!firm || found.fit != Fit::Prefixes));
  };
  if (!things.empty() && names_one(Slot::Thing)) {
    return true;
  }
  // "Cut the rope with the knife" can be the knife's trigger.
  std::erase_if(things, std::not_fn(is<world::Item>));
  return !firm && !things.empty() && names_one(Slot::Other);
}

std::string with_translations(const Reader& reader, const std::string& words) {
  std::string all = words;
  if (const auto* own = reader.translation != nullptr
                            ? world::find_in(reader.translation->phrases, words)
                            : nullptr) {
    for (const std::string& phrase : *own) {
      all.append(" ").append(phrase);
    }
  }
  return all;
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

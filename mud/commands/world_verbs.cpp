#include "mud/commands/world_verbs.h"

#include <array>

#include "mud/commands/picking.h"
#include "world/model/contains.h"
#include "world/play/triggers.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using world::Thing;

constexpr int kMostWordsInVerb = 3;
/// These fire triggers as part of their own work.
constexpr std::array<std::string_view, 5> kSelfFiring{"take", "drop", "give", "examine", "read"};

bool answers(const Command& command, const Thing& thing) {
  if (const auto* item = std::get_if<world::Item>(&thing)) {
    return command.state().world.kind(*item).answers_to(command.verb);
  }
  const auto* way = std::get_if<world::Way>(&thing);
  if (way == nullptr) {
    return false;
  }
  const bool locked = command.state().is_locked(*command.state().exit(way->room, way->direction));
  return locked ? command.verb == world::verb::kUnlock || command.verb == world::verb::kOpen
                : command.verb == world::verb::kLock;
}

Things answering(const Command& command) {
  Things things = as_things(command.state().items_at_hand(command.player.id));
  std::erase_if(things, [&](const Thing& thing) { return !answers(command, thing); });
  return things;
}

/// With no trigger for it, using a thing on a creature is giving it, or striking with it.
world::Deed deed_for(const Command& command, const Thing& what, const Thing& with) {
  const world::State state = command.state();
  const auto* item = std::get_if<world::Item>(&what);
  const world::HeroId id = command.player.id;
  if (command.verb == world::verb::kUse && item != nullptr && is<world::Creature>(with) &&
      state.carries(id, *item) && !would_fire(state, {id, *item, world::verb::kUse, with})) {
    if (would_fire(state, {id, *item, world::verb::kGive, with})) {
      return world::deed::Give{{*item}, with};
    }
    if (state.world.kind(*item).damage > 0 || !state.world.kind(*item).type.empty()) {
      return world::deed::Attack{with, *item};
    }
  }
  return world::deed::Handle{std::string(command.verb), what, with};
}

}  // namespace

void handle(const Command& command) {
  const Things reach = within_reach(command);
  const auto [first, second] = split(command, "grammar.with"_msg, reach);
  // "knock on door": there is only one thing, after the preposition.
  const std::string_view phrase = first.empty() ? second : first;
  if (phrase.empty()) {
    command.say("noun.what"_msg, {{"verb", Text::literal(command.verb)}});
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
  if (built_in) {
    const Phrases phrases = split(own, "grammar.with"_msg, items);
    const Match named = match(own.reader(), phrases.first.empty() ? phrases.second : phrases.first,
                              items, own.player.it);
    if (!named.whole_words) {
      return false;
    }
  }
  if (own.rest.empty() && grouped(items).size() == 1) {
    own.act(world::deed::Handle{std::string(own.verb), items.front(), {}});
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
      {command.session, command.realm, command.player, line, command.chosen, {}, {}}, built_in);
}

std::set<std::string> verbs_at_hand(const Command& command) {
  std::set<std::string> verbs;
  for (const world::Item& item : command.state().items_at_hand(command.player.id)) {
    for (const world::Cue* cue : command.state().world.kind(item).cues()) {
      verbs.insert(cue->verb);
    }
  }
  return verbs;
}

}  // namespace mud

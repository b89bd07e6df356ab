#include "mud/commands/apologies.h"

#include <algorithm>

#include "mud/commands/extras.h"
#include "mud/commands/goods.h"
#include "mud/commands/mentions.h"
#include "mud/commands/picking.h"
#include "mud/commands/places.h"
#include "mud/commands/sighted.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

using world::Thing;

// Each of these is false if it has said nothing.

bool explain_not_takeable(const Command& command, const Thing& thing) {
  const Reader reader = command.reader();
  const bool has_it =
      is<world::Item>(thing) && reader.state.carries(reader.self, std::get<world::Item>(thing));
  if (has_it || !is<world::Item>(thing)) {
    command.say(has_it ? "item.have_it"_msg : "refusal.fixed"_msg, {{"what", reader.the(thing)}});
  }
  return has_it || !is<world::Item>(thing);
}

bool explain_stowed(const Command& command, std::string_view phrase) {
  const Match stowed = match(command.reader(), phrase, within_taking(command), command.player.it);
  if (!stowed.things.empty() && !stowed.all && command.verb != "take") {
    command.player.it = stowed.things.front();
    command.say("refusal.not_taken"_msg, {{"what", command.reader().the(stowed.things.front())}});
    return true;
  }
  return false;
}

bool explain_too_far(const Command& command, std::string_view phrase) {
  const Reader reader = command.reader();
  const std::optional<Sighted> far = sighted(reader, phrase, command.player.it);
  if (far && far->where.id == command.hero().room) {
    command.say("refusal.already_open"_msg, {{"what", reader.the(far->thing)}});
  } else if (far) {
    const bool looks = command.verb == "look" || command.verb == "examine";
    command.player.it = far->thing;
    command.session.show(looks ? first_sentence(reader, far->thing) : Text());
    command.say("noun.too_far"_msg,
                {{"what", reader.the(far->thing)},
                 {"bearing", reader.bearing(far->where.east, far->where.south)}});
  }
  return far.has_value();
}

bool explain_mentioned(const Command& command, std::string_view phrase) {
  const Reader reader = command.reader();
  const std::string part = is_extra(command, phrase)
                               ? std::string(without_article(reader.words, phrase))
                               : part_mentioned(reader, phrase);
  Things here = as_things(reader.state.items_in(command.hero().room));
  for (const world::Creature& creature : reader.state.creatures_in(command.hero().room)) {
    here.emplace_back(creature);
  }
  if (const Things holders =
          command.verb == "take" ? things_mentioning(reader, part, here) : Things();
      holders.size() == 1) {
    command.say("noun.part_of"_msg, {{"what", reader.the(holders.front())}});
  } else if (!part.empty() && (command.verb == "talk" || command.verb == "ask")) {
    command.say("talk.silent"_msg, {{"what", PlayerText(phrase)}});
  } else if (!part.empty()) {
    command.say("noun.only_mentioned"_msg, {{"words", PlayerText(part)}});
  }
  return !part.empty();
}

/// A reload may have taken away what was named last.
bool is_still_defined(const world::World& world, const Thing& thing) {
  const auto* item = std::get_if<world::Item>(&thing);
  const auto* creature = std::get_if<world::Creature>(&thing);
  return item != nullptr ? world.items.contains(item->kind)
                         : creature != nullptr && world.creatures.contains(creature->kind);
}

bool explain_gone(const Command& command, std::string_view phrase) {
  const Catalogue& words = command.words();
  const Words typed = name_words(words, phrase);
  const bool is_prose = has_article(words, phrase);
  if (const Thing& it = command.player.it;
      is_still_defined(command.state().world, it) &&
      (is_prose || words.lists("grammar.it"_msg, world::fold(phrase))) &&
      match(command.reader(), phrase, {it}, it).has_whole_words()) {
    command.say("refusal.not_here"_msg);
    return true;
  }
  const bool is_dead = std::any_of(typed.begin(), typed.end(), [&](const std::string& word) {
    return (is_prose || typed.size() > 1) && words.lists("grammar.corpse"_msg, word);
  });
  if (is_dead) {
    command.say("noun.no_remains"_msg);
  }
  return is_dead;
}

}  // namespace

Text as_named(const Reader& reader, const Thing& thing, std::string_view phrase) {
  const auto* item = std::get_if<world::Item>(&thing);
  const Words typed = name_words(reader.words, phrase);
  const std::string name = reader.name(thing).plain();
  const bool is_part = item != nullptr && reader.state.world.kind(*item).scenery &&
                       phrase.find(' ') != std::string_view::npos &&
                       std::none_of(typed.begin(), typed.end(), [&](const std::string& word) {
                         return fit_of_name(reader.words, word, name) >= Fit::Plural;
                       });
  return is_part ? Text(PlayerText(phrase)) : reader.the(thing);
}

void apologise(const Command& command, std::string_view phrase, Key missing) {
  const Things near =
      match(command.reader(), phrase, within_reach(command), command.player.it).things;
  const bool is_looked_for = missing.hash == "noun.not_here"_msg.hash;
  if (is_looked_for &&
      ((command.verb == "take" && !near.empty() && explain_not_takeable(command, near.front())) ||
       quote_price(command, phrase) || (near.empty() && explain_stowed(command, phrase)) ||
       explain_too_far(command, phrase) || explain_mentioned(command, phrase) ||
       explain_gone(command, phrase))) {
    return;
  }
  const Places places = is_looked_for && command.verb != "attack"
                            ? places_named(command, phrase, kStepsNearby)
                            : Places();
  if (places.fit == Fit::WholeName && has_article(command.words(), phrase) &&
      tell_whereabouts(command, places)) {
    return;
  }
  command.say(missing, {{"words", PlayerText(without_article(command.words(), phrase))}});
  tell_whereabouts(command, places);
}

}  // namespace mud

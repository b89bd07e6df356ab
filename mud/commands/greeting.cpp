#include "mud/commands/greeting.h"

#include <algorithm>

#include "mud/commands/dispatch.h"
#include "mud/commands/picking.h"
#include "mud/commands/replies.h"
#include "mud/commands/slots.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// None unless what is said is a greeting and nothing more, for nobody or for a creature here.
std::optional<Reading> as_greeting(const Command& command, const Sentence& speech) {
  const auto greets = [&](const std::string& word) {
    return command.words().lists("grammar.greetings"_msg, word);
  };
  if (speech.size() < 2 || !greets(speech[0])) {
    return std::nullopt;
  }
  std::optional<Reading> reading =
      best_reading(command, speech, {{std::string(Grammar::kGreeting), 0, speech.size()}});
  if (!reading || reading->cost >= kWrongSort) {
    return std::nullopt;
  }
  const Words said = world::words_of(reading->phrases[Slot::Text]);
  const std::string_view creature = reading->phrases[Slot::Creature];
  const bool is_here =
      creature.empty() ||
      !match(command.reader(), creature, within_reach(command), command.player.it).things.empty();
  const bool may_leave =
      reading->verb == "talk" || command.words().lists("grammar.farewells"_msg, speech[0]);
  return is_here && may_leave && std::all_of(said.begin(), said.end(), greets) ? reading
                                                                               : std::nullopt;
}

}  // namespace

std::string_view words_spoken(const Command& command) {
  const Sentence speech(command.rest);
  const std::optional<Reading> reading = as_greeting(command, speech);
  return reading && !reading->phrases[Slot::Text].empty() ? reading->phrases[Slot::Text]
                                                          : command.rest;
}

void answer_greeting(const Command& command) {
  const Sentence speech(command.rest);
  if (speech.size() == 0 || !command.words().lists("grammar.greetings"_msg, speech[0])) {
    give_reply(command, command.rest, Likeness::Whole);
    return;
  }
  std::optional<Reading> reading = as_greeting(command, speech);
  const bool is_over = give_reply(command, speech[0], Likeness::Most) ||
                       command.words().lists("grammar.farewells"_msg, speech[0]);
  if (reading && (reading->verb != "talk" || !is_over)) {
    reading->phrases[Slot::Text] = {};
    carry_out(command, *reading);
  }
}

}  // namespace mud

#include "mud/commands/dispatch.h"

#include <algorithm>
#include <array>

#include "mud/base/log.h"
#include "mud/commands/apologies.h"
#include "mud/commands/approach.h"
#include "mud/commands/clauses.h"
#include "mud/commands/interpreter.h"
#include "mud/commands/mentions.h"
#include "mud/commands/parser.h"
#include "mud/commands/picking.h"
#include "mud/commands/replies.h"
#include "mud/commands/slots.h"
#include "mud/commands/socials.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/world_verbs.h"
#include "world/model/contains.h"
#include "world/play/triggers.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

void run_verb(const Command& command, const Verb& verb) {
  if (command.is_offline() && verb.is(Verb::kOnline)) {
    command.say("command.offline"_msg);
    return;
  }
  if (verb.is(Verb::kSpeech) && command.is_muted()) {
    return;
  }
  if (verb.role != Role::Player) {
    // An announcement is the staff's own, but is still speech, which the log never holds.
    log(Level::Info,
        "staff: " + command.player.name + " in " + command.player.instance->world->id + ": " +
            std::string(verb.name) +
            (command.rest.empty() || verb.is(Verb::kSpeech) ? ""
                                                            : " " + std::string(command.rest)));
  }
  verb.run(command);
}

void carry_out(Command command, const Reading& reading) {
  const Verb* verb =
      reading.doer == Reading::Doer::Table ? table_verb(command, reading.verb) : nullptr;
  command.verb = verb != nullptr ? verb->name : reading.verb;
  command.rest = reading.rest;
  command.phrases = reading.phrases;
  const bool needs_reach = verb != nullptr ? is_for_the_game(*verb) || verb->topic == "talk"
                                           : reading.doer == Reading::Doer::World;
  if (needs_reach && approach(command)) {
    return;
  }
  if (verb != nullptr) {
    run_verb(command, *verb);
  } else if (reading.doer == Reading::Doer::Social) {
    run_social(command);
  } else {
    run_world_verb(command);
  }
}

bool only_looks(const Reading& reading) {
  return reading.verb == "look" || reading.verb == "examine" || reading.verb == "read";
}

/// For the sentence to be taken as a reply to a creature.
Likeness likeness_needed(const Command& command, const Sentence& sentence,
                         const std::vector<Head>& heads) {
  const std::optional<Reading> reading = best_reading(command, sentence, heads);
  if (!reading || (reading->cost >= kUnknownWord && !takes_text(command, heads) &&
                   !only_looks(*reading) && reading->phrases[Slot::Person].empty())) {
    return sentence.size() > 2 ? Likeness::Word : reading ? Likeness::Most : Likeness::Gist;
  }
  if (takes_text(command, heads) || !reading->phrases[Slot::Person].empty()) {
    return Likeness::Whole;
  }
  const bool assents = (reading->doer == Reading::Doer::Social ||
                        (reading->is_loose && !reading->phrases[Slot::Several].empty())) &&
                       command.words().lists("grammar.assent"_msg, sentence[0]);
  return assents || !reading->phrases[Slot::Text].empty() || reading->verb == "ask" ? Likeness::Gist
         : reading->is_doubtful                                                     ? Likeness::Most
                                : Likeness::Whole;
}

/// Whether the sentence would make good sense with that verb for its first word.
bool is_slip(const Command& command, const Sentence& sentence, const std::string& verb) {
  const std::string mended = verb + " " + std::string(sentence.text(1, sentence.size()));
  const Sentence other(mended);
  const std::vector<Head> heads = verb.empty() ? std::vector<Head>() : heads_of(command, other);
  const std::optional<Reading> reading = best_reading(command, other, heads);
  return takes_text(command, heads) || (reading && !reading->is_doubtful && !reading->is_loose &&
                                        reading->doer != Reading::Doer::Social);
}

/// False if the phrase names a player, for whom the line was more likely mistyped speech.
bool explain_no_way(const Command& command, std::string_view phrase) {
  const Reader reader = command.reader();
  const Things things = match(reader, phrase, within_reach(command), command.player.it).things;
  if (things.empty()) {
    command.say("command.no_way"_msg, {{"what", PlayerText(phrase)}});
    return true;
  }
  const world::Thing thing = things.front();
  if (is<world::HeroId>(thing)) {
    return false;
  }
  const std::vector<world::Trigger>& triggers =
      triggers_of(reader.state, command.hero().room, thing);
  const bool has_verbs = std::any_of(
      triggers.begin(), triggers.end(),
      [&](const world::Trigger& one) { return can_be_triggered(command, one.pattern.verb); });
  command.player.it = thing;
  command.say(has_verbs ? "command.other_verb"_msg : "command.no_way"_msg,
              {{"what", as_named(reader, thing, phrase)}});
  return true;
}

/// The same where the words after the verb are only in the room's text. False if they are not.
bool explain_mention(const Command& command, const Sentence& sentence) {
  for (std::size_t at = 1; at < std::min<std::size_t>(3, sentence.size()); ++at) {
    if (const std::string part =
            command.words().lists("grammar.articles"_msg, sentence[at])
                ? part_mentioned(command.reader(), sentence.phrase(at, sentence.size()))
                : std::string();
        !part.empty()) {
      command.say("noun.only_mentioned"_msg, {{"words", PlayerText(part)}});
      return true;
    }
  }
  return false;
}

void suggest(const Command& command, std::string_view word) {
  const Catalogue& words = command.words();
  world::Suggestion suggestion(word);
  for (const Topic& topic : command.verbs().topics()) {
    for (const Verb& verb : topic.verbs) {
      if (verb.role <= command.player.role) {
        suggestion.consider(verb.name);
        for (const Text& own : words.spellings(verb.name)) {
          suggestion.consider(own.encoded());
        }
        for (const std::string_view alias : verb.aliases) {
          suggestion.consider(verb.name.starts_with(alias) ? verb.name : alias);
        }
      }
    }
  }
  suggestion.consider_all(command.grammar().socials())
      .consider_all(verbs_at_hand(command))
      .consider_all(command.grammar().common_verbs());
  // With a word or two after it, an unknown verb is more likely a slip than a deed.
  const Sentence sentence(command.line.str());
  const bool is_fighting = command.state().fight_of(command.player.id) != nullptr;
  const bool is_sentence =
      sentence.size() > (is_fighting ? 1 : 2) && !is_slip(command, sentence, suggestion.best());
  const std::optional<Reading> about =
      is_sentence ? best_reading(command, sentence,
                                 {{std::string(Grammar::kAnyLine), 0, sentence.size()},
                                  {std::string(Grammar::kRemark), 0, sentence.size()},
                                  {std::string(Grammar::kUnknownVerb), 1, sentence.size()}})
                  : std::nullopt;
  // A thing is used only if that is known to do something.
  if (about &&
      (about->verb != "use" || (about->is_answered && !about->phrases[Slot::Other].empty()))) {
    carry_out(command, *about);
    return;
  }
  if (about ? explain_no_way(command, about->phrases[Slot::Thing])
            : is_sentence && explain_mention(command, sentence)) {
    return;
  }
  command.say(suggestion.best().empty() ? "command.unknown"_msg : "command.slip"_msg,
              {{"word", PlayerText(word)}, {"verb", Text::literal(suggestion.best())}});
}

/// The name or alias by which a prefix reaches a verb.
Text spelling(const Verb& verb, std::string_view prefix) {
  const auto alias = std::find_if(verb.aliases.begin(), verb.aliases.end(),
                                  [&](std::string_view one) { return one.starts_with(prefix); });
  return Text::literal(verb.name.starts_with(prefix) ? verb.name : *alias).styled(Style::Command);
}

std::optional<Reading> as_greeting(const Command& command, const Sentence& speech) {
  return speech.size() > 1 && command.words().lists("grammar.greetings"_msg, speech[0])
             ? best_reading(command, speech, {{std::string(Grammar::kGreeting), 0, speech.size()}})
             : std::nullopt;
}

}  // namespace

bool is_for_the_game(const Verb& verb) {
  constexpr std::array<std::string_view, 4> kTopics{"move", "see", "things", "fight"};
  return world::contains(kTopics, verb.topic);
}

bool run_heads(const Command& command, const Sentence& sentence, const std::vector<Head>& heads) {
  const std::optional<Reading> reading = best_reading(command, sentence, heads);
  if (reading && !run_as_two(command, sentence, heads, *reading)) {
    const bool is_unclear =
        reading->cost >= kMentioned && reading->cost < kNoReading && !only_looks(*reading);
    const std::optional<Reading> gist =
        sentence.size() > 2 && (is_unclear || (reading->is_loose &&
                                               (reading->verb == "attack" ||
                                                reading->verb == "go" || reading->verb == "out")))
            ? best_reading(command, sentence,
                           {{std::string(Grammar::kAnyLine), 0, sentence.size()}})
            : std::nullopt;
    carry_out(command, gist && gist->cost < kWrongSort && gist->verb != reading->verb &&
                               (is_unclear || gist->verb == "cast")
                           ? *gist
                           : *reading);
  }
  return reading.has_value();
}

bool run_sentence(const Command& command) {
  const Sentence sentence(command.line.str());
  std::vector<Head> heads = heads_of(command, sentence);
  if (command.line.str().find(',') != std::string::npos && !takes_text(command, heads)) {
    // "tel ann, hello" is still the start of a verb.
    std::vector<const Verb*> several;
    if (!heads.empty() || !takes_text(command, heads_by_prefix(command, sentence, several))) {
      heads.push_back({std::string(Grammar::kNoVerb), 0, sentence.size()});
    }
  }
  if (command.hero().conversation &&
      give_reply(command, command.line.str(), likeness_needed(command, sentence, heads))) {
    return true;
  }
  return run_heads(command, sentence, heads);
}

void run_prefix(const Command& command, std::string_view word) {
  const Sentence sentence(command.line.str());
  std::vector<const Verb*> several;
  std::vector<Head> heads = heads_by_prefix(command, sentence, several);
  // "No" does not begin a sentence about going north.
  if (sentence.size() > 2 && command.words().lists("grammar.remarks"_msg, sentence[0]) &&
      !takes_text(command, heads)) {
    heads.clear();
    several.clear();
  }
  const std::optional<Reading> reading = best_reading(command, sentence, heads);
  const Verb* verb = reading && reading->doer == Reading::Doer::Table
                         ? table_verb(command, reading->verb)
                         : nullptr;
  if (!several.empty() && !(reading && reading->is_answered)) {
    std::vector<Text> names;
    names.reserve(several.size());
    for (const Verb* one : several) {
      names.push_back(spelling(*one, sentence[0]));
    }
    command.say("command.ambiguous"_msg, {{"verbs", command.words().list(names, "list.or"_msg)}});
  } else if (verb != nullptr && verb->is(Verb::kTypedWhole)) {
    command.say("command.type_whole"_msg, {{"verb", Text::literal(verb->name)}});
  } else if (!run_heads(command, sentence, heads)) {
    const std::string apart = with_pronoun_apart(command, sentence);
    apart.empty()
        ? suggest(command, word)
        : command.interpreter.run_command(command.session, PlayerText(apart), command.chosen);
  }
}

std::string_view words_spoken(const Command& command) {
  const Sentence sentence(command.rest);
  const std::optional<Reading> reading = as_greeting(command, sentence);
  return reading && !reading->phrases[Slot::Text].empty() ? reading->phrases[Slot::Text]
                                                          : command.rest;
}

void answer_greeting(const Command& command) {
  const Sentence sentence(command.rest);
  if (sentence.size() > 0 && command.words().lists("grammar.greetings"_msg, sentence[0])) {
    const bool is_reply = give_reply(command, sentence[0], Likeness::Most);
    if (std::optional<Reading> reading = as_greeting(command, sentence);
        reading && (reading->verb != "talk" ||
                    (!is_reply && !command.words().lists("grammar.farewells"_msg, sentence[0])))) {
      // The line may be run again once the hero has walked up to someone, and must not be said
      // twice.
      const std::string line = "talk " + std::string(reading->phrases[Slot::Creature]);
      reading->phrases[Slot::Text] = {};
      reading->verb == "talk"
          ? command.interpreter.run_command(command.session, PlayerText(line), command.chosen)
          : carry_out(command, *reading);
    }
  }
}

}  // namespace mud

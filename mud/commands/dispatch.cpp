#include "mud/commands/dispatch.h"

#include <algorithm>
#include <array>

#include "mud/base/log.h"
#include "mud/commands/asking.h"
#include "mud/commands/interpreter.h"
#include "mud/commands/parser.h"
#include "mud/commands/picking.h"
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
  if (verb != nullptr) {
    run_verb(command, *verb);
  } else if (reading.doer == Reading::Doer::Social) {
    run_social(command);
  } else {
    run_world_verb(command);
  }
}

/// Runs "take the lamp and go north" as two commands. False if the sentence is not like that.
bool run_as_two(const Command& command, const Sentence& sentence, std::size_t from) {
  const Catalogue& words = command.words();
  const auto joins = [&](std::size_t at) {
    return sentence[at] == "," || words.lists("grammar.and"_msg, sentence[at]) ||
           words.lists("grammar.then"_msg, sentence[at]);
  };
  for (std::size_t end = from; end < sentence.size(); ++end) {
    std::size_t next = end;
    while (next < sentence.size() && joins(next)) {
      ++next;
    }
    if ((next > end || sentence.has_full_stop(end - 1)) && next < sentence.size() &&
        !heads_of(command, sentence, next).empty()) {
      // "And leave" is about the room, where `leave` is about the party.
      const bool needs_joint =
          !command.grammar().synonyms(sentence[next - 1] + " " + sentence[next]).empty();
      command.session.run_next(
          {std::string(sentence.text(needs_joint ? next - 1 : next, sentence.size()))});
      command.interpreter.run_command(command.session, PlayerText(sentence.phrase(0, end)),
                                      command.chosen);
      return true;
    }
  }
  return false;
}

/// The first word before which a second command could begin. "Go and see the vicar" is just one.
std::size_t first_break(const Reading& reading, const std::vector<Head>& heads) {
  const bool goes_somewhere =
      !reading.phrases[Slot::Place].empty() || !reading.phrases[Slot::Way].empty();
  return std::max<std::size_t>(1, heads.front().begin + (goes_somewhere ? 1 : 0));
}

/// Whether words of the reading may really be a second command.
bool has_loose_end(const Command& command, const Reading& reading, const std::vector<Head>& heads) {
  const Verb* verb =
      reading.doer == Reading::Doer::Table ? table_verb(command, reading.verb) : nullptr;
  // What follows "miller," is all for the miller.
  const bool has_verb = reading.rest != world::trimmed(command.line.str());
  const bool is_open_ended =
      reading.is_loose && has_verb &&
      (verb == nullptr || is_for_the_game(*verb) || !reading.phrases[Slot::Text].empty());
  return !reading.rest.empty() && !takes_text(command, heads) &&
         (is_open_ended || reading.is_doubtful);
}

/// For the sentence to be taken as a reply to a creature.
Likeness likeness_needed(const Command& command, const Sentence& sentence,
                         const std::vector<Head>& heads) {
  const std::optional<Reading> reading = best_reading(command, sentence, heads);
  if (!reading) {
    return Likeness::Gist;
  }
  if (takes_text(command, heads) || !reading->phrases[Slot::Person].empty()) {
    return Likeness::Whole;
  }
  const bool assents = reading->is_loose && !reading->phrases[Slot::Several].empty() &&
                       command.words().lists("grammar.assent"_msg, sentence[0]);
  return assents || !reading->phrases[Slot::Text].empty() ? Likeness::Gist
         : reading->is_doubtful                           ? Likeness::Most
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
  const world::Thing thing =
      match(reader, phrase, within_reach(command), command.player.it).things.at(0);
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
              {{"what", reader.the(thing)}});
  return true;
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
  const std::optional<Reading> about =
      sentence.size() > 2 && !is_slip(command, sentence, suggestion.best())
          ? best_reading(command, sentence,
                         {{std::string(Grammar::kUnknownVerb), 1, sentence.size()}})
          : std::nullopt;
  if (about && about->verb == "cast") {
    carry_out(command, *about);
    return;
  }
  if (about && explain_no_way(command, about->phrases[Slot::Thing])) {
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

}  // namespace

bool is_for_the_game(const Verb& verb) {
  constexpr std::array<std::string_view, 4> kTopics{"move", "see", "things", "fight"};
  return world::contains(kTopics, verb.topic);
}

bool run_heads(const Command& command, const Sentence& sentence, const std::vector<Head>& heads) {
  const std::optional<Reading> reading = best_reading(command, sentence, heads);
  if (reading && (!has_loose_end(command, *reading, heads) ||
                  !run_as_two(command, sentence, first_break(*reading, heads)))) {
    carry_out(command, *reading);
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
  const std::vector<Head> heads = heads_by_prefix(command, sentence, several);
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

void answer_greeting(const Command& command) {
  std::string_view rest = command.rest;
  const std::string first = world::fold(world::take_word(rest));
  if (command.words().lists("grammar.greetings"_msg, first) &&
      !give_reply(command, first, Likeness::Most)) {
    const Sentence sentence(command.rest);
    if (const std::optional<Reading> reading = best_reading(
            command, sentence, {{std::string(Grammar::kGreeting), 0, sentence.size()}})) {
      carry_out(command, *reading);
    }
  }
}

}  // namespace mud

#include "mud/commands/guessing.h"

#include <algorithm>
#include <array>

#include "mud/commands/apologies.h"
#include "mud/commands/dispatch.h"
#include "mud/commands/mentions.h"
#include "mud/commands/openers.h"
#include "mud/commands/picking.h"
#include "mud/commands/replies.h"
#include "mud/commands/slots.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/world_verbs.h"
#include "world/model/contains.h"
#include "world/play/triggers.h"
#include "world/text/suggest.h"

namespace mud {
namespace {

/// After these, a skill's name means the skill: "follow up with a clout".
constexpr std::array<std::string_view, 4> kOnward{"attack", "go", "out", "follow"};

bool only_looks(const Reading& reading) {
  return reading.verb == "look" || reading.verb == "examine" || reading.verb == "read";
}

/// A denial, a question and a line for another player are no deeds.
bool may_guess(const Command& command, const Sentence& sentence, const Reading& guess) {
  return guess.verb == "talk" || guess.verb == "hint" || guess.verb == "auto" ||
         (!is_hedged(command.words(), sentence) &&
          command.players().find_connected(sentence[0], &command.player) == nullptr);
}

/// Empty if there is none.
std::string nearest_verb(const Command& command, std::string_view word) {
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
  return suggestion.best();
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
  const world::Triggers triggers = triggers_of(reader.state, command.hero().room, thing);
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

/// Whether the first word is the start of a verb such as `tell`, or a slip for one.
bool is_mistyped_speech(const Command& command, const Sentence& sentence) {
  std::vector<const Verb*> several;
  const Verb* meant = table_verb(command, nearest_verb(command, sentence[0]));
  return !command.words().lists("grammar.remarks"_msg, sentence[0]) &&
         (takes_text(command, heads_by_prefix(command, sentence, several)) ||
          (meant != nullptr && meant->is(Verb::kText)));
}

Likeness likeness_needed(const Command& command, const Sentence& sentence,
                         const std::vector<Head>& heads) {
  const std::optional<Reading> reading = best_reading(command, sentence, heads);
  if (!reading) {
    return sentence.size() > 1 && is_mistyped_speech(command, sentence) ? Likeness::Whole
           : sentence.size() > 2                                        ? Likeness::Word
                                                                        : Likeness::Gist;
  }
  if (takes_text(command, heads) || !reading->phrases[Slot::Person].empty()) {
    return Likeness::Whole;
  }
  if (reading->cost >= kUnknownWord && !only_looks(*reading) && sentence.size() > 2 &&
      !gist_of(command, sentence, *reading)) {
    return Likeness::Word;
  }
  const bool assents = (reading->doer == Reading::Doer::Social ||
                        (reading->is_loose && !reading->phrases[Slot::Several].empty())) &&
                       command.words().lists("grammar.assent"_msg, sentence[0]);
  if (assents || !reading->phrases[Slot::Text].empty() || reading->verb == "ask") {
    return Likeness::Gist;
  }
  return reading->is_doubtful ? Likeness::Most : Likeness::Whole;
}

}  // namespace

std::optional<Reading> gist_of(const Command& command, const Sentence& sentence,
                               const Reading& reading) {
  const bool is_unclear =
      reading.cost >= kMentioned && reading.cost < kNoReading && !only_looks(reading);
  const bool may_hide_skill = reading.is_loose && world::contains(kOnward, reading.verb);
  if (!(is_unclear || may_hide_skill) || (sentence.size() <= 2 && !command.is_fighting())) {
    return std::nullopt;
  }
  std::optional<Reading> gist =
      best_reading(command, sentence, {{std::string(Grammar::kAnyLine), 0, sentence.size()}});
  return gist && gist->cost < kWrongSort && gist->verb != reading.verb &&
                 ((is_unclear && sentence.size() > 2) || gist->verb == "cast") &&
                 may_guess(command, sentence, *gist)
             ? gist
             : std::nullopt;
}

bool run_as_reply(const Command& command, const Sentence& sentence,
                  const std::vector<Head>& heads) {
  return give_reply(command, command.line.str(), likeness_needed(command, sentence, heads));
}

void run_unknown(const Command& command, std::string_view word) {
  const std::string verb = nearest_verb(command, word);
  // With a word or two after it, an unknown verb is more likely a slip than a deed.
  const Sentence sentence(command.line.str());
  const bool is_sentence =
      sentence.size() > (command.is_fighting() ? 1 : 2) && !is_slip(command, sentence, verb);
  const std::optional<Reading> about =
      is_sentence ? best_reading(command, sentence,
                                 {{std::string(Grammar::kAnyLine), 0, sentence.size()},
                                  {std::string(Grammar::kRemark), 0, sentence.size()},
                                  {std::string(Grammar::kUnknownVerb), 1, sentence.size()}})
                  : std::nullopt;
  // A thing is used only if that is known to do something.
  if (about && may_guess(command, sentence, *about) &&
      (about->verb != "use" || (about->is_answered && !about->phrases[Slot::Other].empty()))) {
    carry_out(command, *about);
    return;
  }
  if (about && about->verb == "use" ? explain_no_way(command, about->phrases[Slot::Thing])
                                    : is_sentence && explain_mention(command, sentence)) {
    return;
  }
  command.say(verb.empty() ? "command.unknown"_msg : "command.slip"_msg,
              {{"word", PlayerText(word)}, {"verb", Text::literal(verb)}});
}

}  // namespace mud

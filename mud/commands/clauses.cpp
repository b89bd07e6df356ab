#include "mud/commands/clauses.h"

#include <algorithm>

#include "mud/commands/dispatch.h"
#include "mud/commands/interpreter.h"
#include "mud/commands/openers.h"
#include "mud/commands/picking.h"
#include "mud/commands/verb_table.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

bool joins(const Catalogue& words, const std::string& word) {
  return word == "," || words.lists("grammar.and"_msg, word) ||
         words.lists("grammar.then"_msg, word);
}

/// The first word before which a second command could begin. "Go and see the vicar" is just one.
std::size_t first_break(const Catalogue& words, const Sentence& sentence, const Reading& reading,
                        const std::vector<Head>& heads) {
  const bool goes_somewhere =
      !reading.phrases[Slot::Place].empty() || !reading.phrases[Slot::Way].empty();
  const std::size_t begin = heads.front().begin;
  const bool goes_back = !reading.phrases[Slot::Place].empty() && begin < sentence.size() &&
                         words.lists("grammar.back"_msg, sentence[begin]);
  return std::max<std::size_t>(1, begin + (goes_somewhere ? 1 : 0) + (goes_back ? 1 : 0));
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

/// The command that begins at that word, or nothing if none does.
std::string command_at(const Command& command, const Sentence& sentence, std::size_t at) {
  if (heads_of(command, sentence, at).empty()) {
    return {};
  }
  // "And leave" is about the room, where `leave` is about the party.
  const bool needs_joint =
      !command.grammar().synonyms(sentence[at - 1] + " " + sentence[at]).empty();
  return std::string(sentence.text(needs_joint ? at - 1 : at, sentence.size()));
}

/// The reading's verb again, for another thing that is named at that word; or else nothing.
std::string repetition_at(const Command& command, const Sentence& sentence, std::size_t at,
                          const Reading& reading) {
  std::size_t end = at + 1;
  while (end < sentence.size() && !joins(command.words(), sentence[end]) &&
         !command.words().lists("grammar.adverbs"_msg, sentence[end])) {
    ++end;
  }
  if (reading.verb == "go" && command.words().lists("grammar.through"_msg, sentence[at]) &&
      at + 1 < sentence.size()) {
    return std::string("go ").append(sentence.text(at, sentence.size()));
  }
  const bool is_repeated =
      !reading.phrases[Slot::Thing].empty() && reading.rest.begin() > sentence.text(0, 1).begin() &&
      reading.verb != "attack" && reading.verb != "cast" &&
      match(command.reader(), sentence.phrase(at, end), within_reach(command)).has_whole_words();
  return is_repeated ? std::string(sentence.text(0, 1).begin(), reading.rest.begin())
                           .append(sentence.text(at, sentence.size()))
                     : std::string();
}

}  // namespace

bool run_as_two(const Command& command, const Sentence& sentence, const std::vector<Head>& heads,
                const Reading& reading) {
  if (!has_loose_end(command, reading, heads)) {
    return false;
  }
  const Catalogue& words = command.words();
  for (std::size_t end = first_break(words, sentence, reading, heads); end < sentence.size();
       ++end) {
    std::size_t next = end;
    while (next < sentence.size() &&
           (joins(words, sentence[next]) || (next > end && next + 1 < sentence.size() &&
                                             words.lists("grammar.adverbs"_msg, sentence[next]) &&
                                             heads_of(command, sentence, next).empty()))) {
      ++next;
    }
    // "Mr." ends nothing.
    const bool has_stop =
        sentence.has_full_stop(end - 1) && !words.lists("grammar.vague"_msg, sentence[end - 1]);
    if ((next == end && !has_stop) || next == sentence.size()) {
      continue;
    }
    const std::vector<Words>& asides = command.grammar().asides();
    const bool is_aside = std::any_of(asides.begin(), asides.end(), [&](const Words& one) {
      return one.size() > 1 && next > end && sentence.has(end, one);
    });
    std::string second = command_at(command, sentence, next);
    second = second.empty() ? repetition_at(command, sentence, next, reading) : second;
    // "Sit in the chair and rest" is one rest.
    const bool says_no_more = is_aside || (reading.verb == "rest" && second == reading.verb);
    if (is_aside || !second.empty()) {
      command.session.run_next(says_no_more ? Words() : Words{second});
      // The "go" of "go and look" is no command.
      if (reading.verb != "go" || end > heads.front().begin || says_no_more) {
        command.interpreter.run_command(command.session, PlayerText(sentence.phrase(0, end)),
                                        command.chosen);
      }
      return true;
    }
  }
  return false;
}

}  // namespace mud

#include "mud/commands/dispatch.h"

#include <algorithm>
#include <array>

#include "mud/base/log.h"
#include "mud/commands/approach.h"
#include "mud/commands/clauses.h"
#include "mud/commands/guessing.h"
#include "mud/commands/interpreter.h"
#include "mud/commands/openers.h"
#include "mud/commands/parser.h"
#include "mud/commands/socials.h"
#include "mud/commands/typed_verbs.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/world_verbs.h"
#include "world/model/contains.h"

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
    command.verbs().on_staff_verb.notify(command);
  }
  verb.run(command);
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
  } else if (reading.doer == Reading::Doer::Typed) {
    run_typed_verb(command);
  } else if (reading.doer == Reading::Doer::Social) {
    run_social(command);
  } else {
    run_world_verb(command);
  }
}

bool run_heads(const Command& command, const Sentence& sentence, const std::vector<Head>& heads) {
  const std::optional<Reading> reading = best_reading(command, sentence, heads);
  if (reading && !run_as_two(command, sentence, heads, *reading)) {
    carry_out(command, gist_of(command, sentence, *reading).value_or(*reading));
  }
  return reading.has_value();
}

bool run_bare_verb(const Command& command, const FirstWord& word) {
  const Verb* verb = word.verb;
  if (verb == nullptr || !command.rest.empty() || verb->is(Verb::kYields) ||
      command.hero().conversation) {
    return false;
  }
  const std::vector<Pattern>& patterns = command.grammar().patterns(verb->name);
  const bool is_whole =
      patterns.empty() || (patterns.front().verb == verb->name && patterns.front().parts.empty());
  const auto& worlds = command.state().world.verbs;
  if (!is_whole || worlds.contains(word.text) || worlds.contains(std::string(verb->name)) ||
      (word.text != verb->name && !command.grammar().patterns(word.text).empty())) {
    return false;
  }
  Command bare = command;
  bare.verb = verb->name;
  run_verb(bare, *verb);
  return true;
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
  return (command.hero().conversation && run_as_reply(command, sentence, heads)) ||
         run_heads(command, sentence, heads);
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
        ? run_unknown(command, word)
        : command.interpreter.run_command(command.session, PlayerText(apart), command.chosen);
  }
}

}  // namespace mud

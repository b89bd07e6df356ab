#include "mud/commands/interpreter.h"

#include <algorithm>
#include <array>

#include "mud/base/log.h"
#include "mud/commands/command.h"
#include "mud/commands/confirmation.h"
#include "mud/commands/line.h"
#include "mud/commands/parser.h"
#include "mud/commands/prompt.h"
#include "mud/commands/skills.h"
#include "mud/commands/slots.h"
#include "mud/commands/socials.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/ways.h"
#include "mud/commands/which.h"
#include "mud/commands/world_verbs.h"
#include "mud/session/sessions.h"
#include "world/model/contains.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// The verbs that are typed to a game, and so hold no speech and no secret.
bool is_for_the_game(const Verb& verb) {
  constexpr std::array<std::string_view, 4> kTopics{"move", "see", "things", "fight"};
  return world::contains(kTopics, verb.topic);
}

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
      command.session.run_next({std::string(sentence.text(next, sentence.size()))});
      command.interpreter.run_command(command.session, PlayerText(sentence.phrase(0, end)),
                                      command.chosen);
      return true;
    }
  }
  return false;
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
         (is_open_ended || reading.cost >= kUnknownWord / 2);
}

/// False if none of the heads means anything here.
bool run_heads(const Command& command, const Sentence& sentence, const std::vector<Head>& heads) {
  const std::optional<Reading> reading = best_reading(command, sentence, heads);
  if (reading && (!has_loose_end(command, *reading, heads) ||
                  !run_as_two(command, sentence, std::max<std::size_t>(1, heads.front().begin)))) {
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
  return run_heads(command, sentence, heads);
}

void suggest(const Command& command, std::string_view word) {
  world::Suggestion suggestion(word);
  for (const Topic& topic : command.verbs().topics()) {
    for (const Verb& verb : topic.verbs) {
      if (verb.role <= command.player.role) {
        suggestion.consider(verb.name);
        for (const Text& own : command.words().spellings(verb.name)) {
          suggestion.consider(own.encoded());
        }
        for (const std::string_view alias : verb.aliases) {
          suggestion.consider(verb.name.starts_with(alias) ? verb.name : alias);
        }
      }
    }
  }
  suggestion.consider_all(social_names(command.words()))
      .consider_all(verbs_at_hand(command))
      .consider_all(command.grammar().common_verbs());
  command.say(suggestion.best().empty() ? "command.unknown"_msg : "command.slip"_msg,
              {{"word", PlayerText(word)}, {"verb", Text::literal(suggestion.best())}});
}

/// The name or alias by which a prefix reaches a verb.
Text spelling(const Verb& verb, std::string_view prefix) {
  const auto alias = std::find_if(verb.aliases.begin(), verb.aliases.end(),
                                  [&](std::string_view one) { return one.starts_with(prefix); });
  return Text::literal(verb.name.starts_with(prefix) ? verb.name : *alias).styled(Style::Command);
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

void add_core_handlers(VerbTable& verbs) {
  const auto add = [&verbs](int priority, bool (*run)(const Command&)) {
    verbs.add(LineHandler{priority, [run](const Command& command, const FirstWord& /*word*/) {
                            return run(command);
                          }});
  };
  add(LineHandler::kAnswer, run_answer);
  add(LineHandler::kVerb, run_sentence);
  verbs.add(LineHandler{LineHandler::kSteps, [](const Command& command, const FirstWord& word) {
                          return word.verb == nullptr && run_steps(command, command.line.str());
                        }});
  verbs.add(LineHandler{LineHandler::kPrefix, [](const Command& command, const FirstWord& word) {
                          run_prefix(command, word.text);
                          return true;
                        }});
}

/// The line, less whatever may be speech or a secret: only what is typed to a game is whole.
std::string for_the_log(const Command& command, const std::string& word) {
  const std::vector<const Verb*> verbs = command.verbs().starting(word, command.player.role);
  const bool is_open = verbs.size() == 1 && is_for_the_game(*verbs.front());
  if (is_open || (verbs.empty() && command.state().world.verbs.contains(word))) {
    return command.line.str();
  }
  return (verbs.size() == 1 ? std::string(verbs.front()->name) : "") + " ...";
}

}  // namespace

Interpreter::Interpreter(const Environment& env, const Access& access, Accounts& accounts,
                         const Players& players, Instances& instances, Sessions& sessions,
                         VerbTable& verbs)
    : env_(env),
      access_(access),
      accounts_(accounts),
      players_(players),
      instances_(instances),
      verbs_(verbs) {
  add_core_handlers(verbs);
  add_confirmation_type(sessions.screen_types, *this, verbs);
  add_which_type(sessions.screen_types, *this, instances, verbs);
  sessions.after_login = {
      std::bind_front(&Interpreter::run_line, this), game_prompt,
      [this](Session& session, const PlayerText& line) { run_command(session, line, {}); }};
}

void Interpreter::run_line(Session& session, const PlayerText& line) {
  const std::vector<world::Thing> none;
  const std::vector<std::string> commands =
      commands_in({*this, session, *session.player(), line, none, {}, {}});
  if (commands.size() == 1 && commands.front() == line.str()) {
    run_command(session, line, none);
  } else if (!commands.empty()) {
    session.run_next({commands.begin() + 1, commands.end()});
    run_command(session, PlayerText(commands.front()), none);
  }
}

void Interpreter::run_confirmed(Session& session, const Verb& verb, const PlayerText& line) {
  const std::vector<world::Thing> none;
  const Command command{*this, session, *session.player(), line, none, {}, {}, true};
  const Sentence sentence(line.str());
  run_heads(command, sentence, {{std::string(verb.name), 1, sentence.size(), 0, true}});
}

void Interpreter::run_command(Session& session, const PlayerText& line,
                              const std::vector<world::Thing>& chosen) {
  Command command{*this, session, *session.player(), line, chosen, {}, line.str()};
  const std::string word = take_verb(command.rest);
  if (word.empty()) {
    return;
  }
  try {
    const FirstWord first{word, verbs_.named(word, command.player.role)};
    for (const LineHandler& handler : verbs_.handlers()) {
      if (handler.take(command, first)) {
        return;
      }
    }
  } catch (const std::exception&) {
    session.failed_command = for_the_log(command, word);
    throw;
  }
}

}  // namespace mud

#include "mud/commands/interpreter.h"

#include <algorithm>
#include <array>

#include "mud/base/log.h"
#include "mud/commands/command.h"
#include "mud/commands/confirmation.h"
#include "mud/commands/nouns.h"
#include "mud/commands/prompt.h"
#include "mud/commands/skills.h"
#include "mud/commands/socials.h"
#include "mud/commands/translated.h"
#include "mud/commands/verb_table.h"
#include "mud/commands/which.h"
#include "mud/commands/world_verbs.h"
#include "mud/session/sessions.h"
#include "world/model/contains.h"
#include "world/text/suggest.h"
#include "world/text/unicode.h"

namespace mud {
namespace {

/// ', : and ? need no space after them.
std::string take_verb(std::string_view& rest) {
  rest = world::trimmed(rest);
  if (rest.find_first_of("':?") != 0) {
    return world::fold(world::take_word(rest));
  }
  std::string sign(1, rest.front());
  rest = world::trimmed(rest.substr(1));
  return sign;
}

void run_verb(Command command, const Verb& verb) {
  if (command.is_offline() && (verb.flags & Verb::kOnline) != 0) {
    command.say("command.offline"_msg);
    return;
  }
  if ((verb.flags & Verb::kSpeech) != 0 && command.is_muted()) {
    return;
  }
  if (verb.role != Role::Player) {
    // An announcement is the staff's own, but is still speech, which the log never holds.
    log(Level::Info, "staff: " + command.player.name + " in " + command.player.instance->world->id +
                         ": " + std::string(verb.name) +
                         (command.rest.empty() || (verb.flags & Verb::kSpeech) != 0
                              ? ""
                              : " " + std::string(command.rest)));
  }
  command.verb = verb.name;
  verb.run(command);
}

/// "3n" and "3 north".
bool run_steps(const Command& command, std::string_view word) {
  const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
  const std::optional<world::Direction> direction =
      digits == 0
          ? std::nullopt
          : direction_meant(command.words(), std::string(word.substr(digits)).append(command.rest));
  if (direction) {
    Command step = command;
    step.rest = word.substr(0, digits);
    run_verb(step, *command.verbs().named(name_of(*direction)));
  }
  return direction.has_value();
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
  suggestion.consider_all(social_names(command.words())).consider_all(verbs_at_hand(command));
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
  const std::vector<const Verb*> verbs = command.verbs().starting(word, command.player.role);
  if (run_world_prefix(command, word, !verbs.empty())) {
    return;
  }
  if (verbs.size() > 1) {
    std::vector<Text> names;
    names.reserve(verbs.size());
    for (const Verb* verb : verbs) {
      names.push_back(spelling(*verb, word));
    }
    command.say("command.ambiguous"_msg, {{"verbs", command.words().list(names, "list.or"_msg)}});
  } else if (verbs.empty()) {
    if (!run_social(command, word, false)) {
      suggest(command, word);
    }
  } else if ((verbs.front()->flags & Verb::kTypedWhole) != 0) {
    command.say("command.type_whole"_msg, {{"verb", Text::literal(verbs.front()->name)}});
  } else {
    run_verb(command, *verbs.front());
  }
}

void add_core_handlers(VerbTable& verbs) {
  verbs.add(LineHandler{
      LineHandler::kAnswer,
      [](const Command& command, const FirstWord& /*word*/) { return run_answer(command); }});
  verbs.add(LineHandler{LineHandler::kSteps, [](const Command& command, const FirstWord& word) {
                          return run_steps(command, word.text);
                        }});
  verbs.add(LineHandler{LineHandler::kWorldVerb, [](const Command& command, const FirstWord& word) {
                          return run_world_verb(command, word.verb != nullptr ||
                                                             is_social(command.words(), word.text));
                        }});
  verbs.add(LineHandler{LineHandler::kVerb, [](const Command& command, const FirstWord& word) {
                          if (word.verb != nullptr) {
                            run_verb(command, *word.verb);
                          }
                          return word.verb != nullptr;
                        }});
  verbs.add(LineHandler{LineHandler::kSkill, [](const Command& command, const FirstWord& /*word*/) {
                          return run_skill(command);
                        }});
  verbs.add(LineHandler{LineHandler::kSocial, [](const Command& command, const FirstWord& word) {
                          return run_social(command, word.text, true);
                        }});
  verbs.add(LineHandler{LineHandler::kPrefix, [](const Command& command, const FirstWord& word) {
                          run_prefix(command, word.text);
                          return true;
                        }});
}

/// The line, less whatever may be speech or a secret: only what is typed to a game is whole.
std::string for_the_log(const Command& command, const std::string& word) {
  constexpr std::array<std::string_view, 4> kOpenTopics{"move", "see", "things", "fight"};
  const std::vector<const Verb*> verbs = command.verbs().starting(word, command.player.role);
  const bool is_open = verbs.size() == 1 && world::contains(kOpenTopics, verbs.front()->topic);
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
  add_which_type(sessions.screen_types, *this, instances);
  sessions.after_login = {std::bind_front(&Interpreter::run_line, this), game_prompt};
}

void Interpreter::run_line(Session& session, const PlayerText& line) {
  const auto& aliases = session.preferences().aliases;
  std::string_view rest = line.str();
  const auto alias = aliases.empty() ? aliases.end() : aliases.find(take_verb(rest));
  // Expanded once only, so that aliases cannot call one another.
  const PlayerText expanded(alias == aliases.end() ? "" : alias->second + " " + std::string(rest));
  const PlayerText& meant = alias == aliases.end() ? line : expanded;
  const std::vector<world::Thing> none;
  const Command typed{*this, session, *session.player(), meant, none, {}, {}};
  const std::optional<PlayerText> english = with_verb_meant(typed);
  run_command(session, english ? *english : meant, none);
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
